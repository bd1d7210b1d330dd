/** What students are given of an assignment. */
import { realpathSync } from "node:fs";
import { basename } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { publicTasks } from "../../model/assignment/assignment.js";
import { totalOf } from "../../model/assignment/points.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { PublishedAssignment } from "../../model/launch.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { printable } from "../../model/words.js";
import { loadAssignment, type LoadedTask } from "../assignment/load.js";
import { orRefuse } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { sourceForPage } from "../modules/for-page.js";
import { tryTask } from "./try-task.js";

/**
 * A public task's code goes to the students with all that it imports. A hidden task may be a public
 * one on other seeds, which gives nothing away, but a module that only hidden tasks name must stay out.
 */
const checkNothingLeaks = (
  assignmentFile: string,
  shown: readonly LoadedTask[],
  hidden: readonly LoadedTask[],
): Result<void> => {
  const ownFile = ({ playable }: LoadedTask): string | undefined => playable.inputs.at(0);
  const secret = hidden
    .flatMap((each) => ownFile(each) ?? [])
    .filter((file) => !shown.map(ownFile).includes(file));
  for (const { task, playable } of shown) {
    if (hidden.length > 0 && playable.inputs.includes(assignmentFile))
      return refuse(
        `the public task ${task} imports this file, which would publish the hidden tasks' names and seeds`,
      );
    const leaked = secret.find((file) => playable.inputs.includes(file));
    if (leaked !== undefined)
      return refuse(
        `the public task ${task} imports the hidden task ${basename(leaked)}, which would publish it; ` +
          "move what they share to a file of its own",
      );
  }
  return E.right(undefined);
};

/** The page has an editor only for the files that public tasks name. */
const warnOfMissingFiles = (shown: readonly LoadedTask[], hidden: readonly LoadedTask[]): void => {
  for (const { file } of hidden.filter((each) => !shown.some((open) => open.file === each.file)))
    warn(
      `tickfold: a hidden task is graded on ${file === undefined ? "the submission's one controller" : `the file "${file}"`}, ` +
        "which no public task names, so the site's download will not hold it",
    );
};

/** One file can serve two roles only if it looks at what it is shown, which is seldom what is meant. */
const warnOfSharedFiles = (shown: readonly LoadedTask[]): void => {
  const seatOf = ({ playable: { task } }: LoadedTask): string =>
    `${task.simulation.id}/${task.role}`;
  for (const one of shown) {
    const other = shown.find((each) => each.file === one.file);
    if (other !== undefined && seatOf(other) !== seatOf(one))
      warn(
        `tickfold: ${other.task} and ${one.task} are for different roles but share one file; give each a "file" of its own`,
      );
  }
};

export const publishedAssignment = async (
  catalogue: Catalogue,
  path: string,
): Promise<PublishedAssignment> => {
  const assignment = orRefuse(await loadAssignment(catalogue, path));
  const [shown, hidden] = [publicTasks(assignment), assignment.tasks.filter((each) => each.hidden)];
  if (shown.length === 0)
    orRefuse(refuse(`${path}: every task is hidden, so there is nothing to publish`));
  orRefuse(within(path)(checkNothingLeaks(realpathSync(path), shown, hidden)));
  warnOfMissingFiles(shown, hidden);
  warnOfSharedFiles(shown);
  for (const { playable, seeds, full, file } of assignment.tasks) {
    const editedIn = shown.find((each) => each.file === file)?.playable.task;
    await tryTask(playable, seeds.first, full, editedIn);
  }
  const names = (tasks: readonly LoadedTask[]): string =>
    tasks.map(({ task }) => task).join(", ") || "none";
  process.stdout.write(printable(`Public: ${names(shown)}\nHidden: ${names(hidden)}\n`));
  const tasks = shown.map(async ({ playable, seeds, points, full, file }) => ({
    source: orRefuse(await sourceForPage(playable)),
    seeds,
    points,
    full,
    file,
  }));
  const hiddenPoints = totalOf(hidden.map(({ points }) => points));
  return { title: assignment.title, tasks: await Promise.all(tasks), hiddenPoints };
};
