/** Reads a class into one entry for each student: a script, or the reason that there is none. */
import * as E from "fp-ts/lib/Either.js";
import {
  adviceFor,
  isBinary,
  isInClutter,
  quotedPaths,
} from "../../../model/controllers/sources.js";
import type { Script } from "../../../model/launch.js";
import { megabytes } from "../../../model/limits.js";
import { refuse, within, type Result } from "../../../model/problem.js";
import { holdsCode, type Attempt } from "../../../model/submissions/submission.js";
import { counted, printable } from "../../../model/words.js";
import { openClass } from "./class-files.js";
import { treeAt, type TreeFile } from "./file-tree.js";
import { findScript } from "./find-script.js";
import type { Hints } from "./loose-script.js";
import { inputsOf } from "./scripts.js";

/** All of a class's scripts are held in memory at once. */
const MAX_CLASS_SCRIPT_BYTES = 1024 * 1024 * 1024;

interface ReadEntry {
  /** No two are alike. It is user's text. */
  readonly name: string;
  /** What the course site calls the student. */
  readonly id?: string;
  readonly script: Result<Script>;
}

export interface Submissions {
  /** In the order of their names, whatever order the disk or the zip has. */
  readonly entries: readonly ReadEntry[];
  /** A sentence for each thing that was passed over, and each choice that might be wrong. */
  readonly notes: readonly string[];
  /** The paths on the disk that were read. */
  readonly inputs: readonly string[];
}

/** One student's script. A later attempt that only adds a report does not replace their code. */
const readAttempts = async (
  attempts: readonly Attempt<TreeFile>[],
  hints: Hints,
): Promise<{ readonly script: Result<Script>; readonly notes: readonly string[] }> => {
  const { date, files } = attempts.find(holdsCode) ?? attempts[0];
  const notes =
    attempts.length > 1
      ? [`has ${counted(attempts.length, "attempt")}; that of ${date} counts`]
      : [];
  const found = await findScript(files, hints);
  if (E.isLeft(found)) return { script: found, notes };
  const { script, isStarter, otherWork } = found.right;
  if (isStarter && otherWork.length > 0) {
    const problem = `only the untouched starter can be run, and not ${quotedPaths(otherWork)}`;
    const advice = adviceFor(otherWork);
    return { script: refuse(advice === undefined ? problem : `${problem}; ${advice}`), notes };
  }
  const untouched = isStarter ? ["is the untouched starter"] : [];
  return { script: E.right(script), notes: [...notes, ...found.right.notes, ...untouched] };
};

const lengthOf = (script: Result<Script>): number =>
  E.isLeft(script)
    ? 0
    : Object.values(script.right.files).reduce((total, { length }) => total + length, 0);

/**
 * A submission that cannot be read is an entry with a Problem, and costs the others nothing.
 * `starters` are the sources that were given out.
 */
export const readSubmissions = async (
  path: string,
  starters: readonly string[],
): Promise<Result<Submissions>> => {
  const tree = treeAt(path);
  if (E.isLeft(tree)) return tree;
  const roster = within(path)(await openClass(tree.right));
  if (E.isLeft(roster)) return roster;
  const { submissions, passedOver } = roster.right;

  const entries: ReadEntry[] = [];
  const notes = [
    ...passedOver.map((name) => `passed over ${name}, which is not a controller`),
    ...roster.right.notes,
  ];
  let held = 0;
  for (const { name, id, site, attempts } of submissions) {
    const read = await readAttempts(attempts, { starters, hasNumberedCopies: site === "Canvas" });
    held += lengthOf(read.script);
    if (held > MAX_CLASS_SCRIPT_BYTES)
      return refuse(`${path}: more scripts than the limit of ${megabytes(MAX_CLASS_SCRIPT_BYTES)}`);
    entries.push({ name, id, script: read.script });
    notes.push(...read.notes.map((note) => `${name} ${note}`));
  }
  const inputs = inputsOf(path, tree.right.files, (file) => !isBinary(file) && !isInClutter(file));
  return E.right({ entries, notes: notes.map(printable), inputs });
};
