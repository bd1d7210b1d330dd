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
import { holdsCode, type Submission } from "../../../model/submissions/submission.js";
import { counted, printable } from "../../../model/words.js";
import { openClass, type OpenedClass } from "./class-files.js";
import { treeAt, type TreeFile } from "./file-tree.js";
import { findScript } from "./find-script.js";
import type { FoundScript, Hints } from "./loose-script.js";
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

export interface ReadScript {
  readonly found: Result<FoundScript>;
  /** Each reads on from the student's name. */
  readonly notes: readonly string[];
}

/** The files that count. A later attempt that only adds a report does not replace their code. */
export const countingAttempt = ({
  attempts,
}: Submission<TreeFile>): { readonly files: readonly TreeFile[]; readonly notes: string[] } => {
  const { date, files } = attempts.find(holdsCode) ?? attempts[0];
  const note = `has ${counted(attempts.length, "attempt")}; that of ${date} counts`;
  return { files, notes: attempts.length > 1 ? [note] : [] };
};

export const hintsFor = ({ site }: Submission<unknown>, starters: readonly string[]): Hints => ({
  starters,
  hasNumberedCopies: site === "Canvas",
});

/** An untouched starter is graded, unless the student's own work lies beside it in another form. */
export const checkStarter = (found: Result<FoundScript>): ReadScript => {
  if (E.isLeft(found)) return { found, notes: [] };
  const { isStarter, otherWork, notes } = found.right;
  if (!isStarter) return { found, notes };
  if (otherWork.length === 0) return { found, notes: [...notes, "has only the untouched starter"] };
  const problem = `only the untouched starter can be run, and not ${quotedPaths(otherWork)}`;
  const advice = adviceFor(otherWork);
  return { found: refuse(advice === undefined ? problem : `${problem}; ${advice}`), notes: [] };
};

export const scriptLength = ({ found }: ReadScript): number =>
  E.isLeft(found)
    ? 0
    : Object.values(found.right.script.files).reduce((total, { length }) => total + length, 0);

export const checkClassLength = (path: string, length: number): Result<void> =>
  length > MAX_CLASS_SCRIPT_BYTES
    ? refuse(`${path}: more scripts than the limit of ${megabytes(MAX_CLASS_SCRIPT_BYTES)}`)
    : E.right(undefined);

export const rosterNotes = ({ passedOver, notes }: OpenedClass): string[] => [
  ...passedOver.map((name) => `passed over ${name}, which is not a controller`),
  ...notes,
];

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

  const entries: ReadEntry[] = [];
  const notes = rosterNotes(roster.right);
  let classLength = 0;
  for (const submission of roster.right.submissions) {
    const { name, id } = submission;
    const attempt = countingAttempt(submission);
    const read = checkStarter(await findScript(attempt.files, hintsFor(submission, starters)));
    const fits = checkClassLength(path, (classLength += scriptLength(read)));
    if (E.isLeft(fits)) return fits;
    entries.push({ name, id, script: E.map(({ script }: FoundScript) => script)(read.found) });
    notes.push(...[...attempt.notes, ...read.notes].map((note) => `${name} ${note}`));
  }
  const inputs = inputsOf(path, tree.right.files, (file) => !isBinary(file) && !isInClutter(file));
  return E.right({ entries, notes: notes.map(printable), inputs });
};
