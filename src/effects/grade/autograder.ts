/** `--autograder`: the assignment, its tasks and this very Tickfold, in the zip that Gradescope takes. */
import { realpathSync } from "node:fs";
import { dirname, relative } from "node:path";
import { zipSync, type Zippable } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { assignmentText } from "../../model/assignment/assignment.js";
import { isZip } from "../../model/controllers/sources.js";
import * as scripts from "../../model/grade/autograder-scripts.js";
import { refuse, type Result } from "../../model/problem.js";
import type { LoadedAssignment, LoadedTask } from "../assignment/load.js";
import { attempt, readBytes } from "../batch/disk.js";
import { ZIP_TIME } from "../batch/folder.js";
import { copyOfModule, withSlashes } from "../batch/module-copy.js";
import { orRefuse } from "../cli/failure.js";
import { checkOutputs, openWith } from "../cli/files.js";
import { warn } from "../cli/report.js";
import { outsideInputOf } from "../modules/outside-inputs.js";
import { ownFiles } from "./own-files.js";

/** A zip keeps a Unix file's kind and rights in the upper half of its attributes. */
const UNIX = 3;
const attributesOf = (mode: number): number => (0o100000 | mode) * 0x10000;
const IS_PROGRAM = /^(setup\.sh|run_autograder)$|\/bin\/esbuild$/;

const checkCopyable = ({ task, playable: { source } }: LoadedTask): Result<void> => {
  const why = typeof source === "string" ? undefined : outsideInputOf(source);
  return why === undefined
    ? E.right(undefined)
    : refuse(`${task} ${why}, which the zip would not hold; import only your own sources and JSON`);
};

/** The assignment's file and its tasks' sources, which lie to each other as they do on the disk. */
const assignmentFiles = (assignment: LoadedAssignment): ReturnType<typeof copyOfModule> => {
  const [path, ...sources] = assignment.inputs.map((input) => realpathSync(input));
  const { entry, files } = copyOfModule([path, ...sources]);
  const tasks = assignment.tasks.map((each) => {
    const [module] = each.playable.inputs;
    return module ? { ...each, task: withSlashes(relative(dirname(path), module)) } : each;
  });
  return { entry, files: { ...files, [entry]: assignmentText({ ...assignment, tasks }) } };
};

export const writeAutograder = (assignment: LoadedAssignment, path: string): void => {
  if (!isZip(path)) orRefuse(refuse(`--autograder: ${path} should end in .zip`));
  orRefuse(checkOutputs([path], assignment.inputs));
  orRefuse(E.traverseArray(checkCopyable)(assignment.tasks));
  const { entry, files } = assignmentFiles(assignment);

  const zip: Zippable = {};
  const add = (name: string, content: string | Uint8Array): void => {
    const attrs = attributesOf(IS_PROGRAM.test(name) ? 0o755 : 0o644);
    zip[name] = [Buffer.from(content), { os: UNIX, attrs }];
  };
  add("setup.sh", scripts.SETUP_SCRIPT);
  add("run_autograder", scripts.runScript(`${scripts.ASSIGNMENT_FOLDER}/${entry}`));
  for (const [name, text] of Object.entries(files))
    add(`${scripts.ASSIGNMENT_FOLDER}/${name}`, text);
  for (const [name, onDisk] of ownFiles())
    add(`${scripts.TICKFOLD_FOLDER}/${name}`, orRefuse(readBytes(onDisk)));

  attempt(path, () => openWith(path, zipSync(zip, { level: 1, mtime: ZIP_TIME })).close());
  warn(`Wrote ${path}. It holds every task's source, so give it only to Gradescope.`);
};
