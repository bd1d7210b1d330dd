/** Reads an assignment's file, and loads the tasks that it names. */
import { dirname, isAbsolute, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { parseAssignment } from "../../model/assignment/assignment.js";
import type { AssignedTask, Assignment } from "../../model/assignment/assignment.js";
import { eachSeed } from "../../model/batch/seeds.js";
import type { Catalogue } from "../../model/catalogue.js";
import { openingFor } from "../../model/playable.js";
import { problemOf, refuse, within, type Result } from "../../model/problem.js";
import type { Task } from "../../model/task.js";
import { quoted } from "../../model/words.js";
import { readParsed } from "../cli/files.js";
import { isBuiltIn, loadPlayable, type LoadedPlayable } from "../modules/load.js";

export interface LoadedTask extends AssignedTask {
  readonly playable: LoadedPlayable & { readonly task: Task };
  /** A built-in task's name, or its module's path from the current folder. */
  readonly location: string;
}

export interface LoadedAssignment extends Assignment<LoadedTask> {
  /** The paths of the assignment's file and of all that its tasks were made from. */
  readonly inputs: readonly string[];
}

/** A task that cannot start on one of its seeds is refused before anybody is graded on it. */
const checkStarts = ({ playable, seeds }: LoadedTask): Result<unknown> =>
  E.traverseArray((seed: number) =>
    within(`seed ${seed}`)(E.flatten(E.tryCatch(() => openingFor(playable, { seed }), problemOf))),
  )(eachSeed(seeds));

const loadTask = async (
  catalogue: Catalogue,
  folder: string,
  assigned: AssignedTask,
): Promise<Result<LoadedTask>> => {
  const given = assigned.task;
  const location =
    /[./]/.test(given) && !isBuiltIn(catalogue, given) && !isAbsolute(given)
      ? join(folder, given)
      : given;
  const playable = await loadPlayable(catalogue, location);
  if (E.isLeft(playable)) return playable;
  const { task } = playable.right;
  if (task === null)
    return refuse(
      `${quoted(given)} is a simulation; name a built-in task, or a module that uses defineTask`,
    );
  const loaded = { ...assigned, location, playable: { ...playable.right, task } };
  return E.as(checkStarts(loaded), loaded);
};

export const loadAssignment = async (
  catalogue: Catalogue,
  path: string,
): Promise<Result<LoadedAssignment>> => {
  const assignment = await readParsed(path, parseAssignment);
  if (E.isLeft(assignment)) return assignment;
  const tasks: LoadedTask[] = [];
  for (const [at, assigned] of assignment.right.tasks.entries()) {
    const task = within(`${path}: tasks[${at}]`)(
      await loadTask(catalogue, dirname(path), assigned),
    );
    if (E.isLeft(task)) return task;
    tasks.push(task.right);
  }
  const inputs = [path, ...tasks.flatMap(({ playable }) => playable.inputs)];
  return E.right({ ...assignment.right, tasks, inputs });
};
