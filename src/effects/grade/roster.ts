/** Who is to be graded: a class, or one student by themselves. */
import { basename, parse, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { answersTo } from "../../model/controllers/discovery/file-names.js";
import { INDEX_NAMES, isSource } from "../../model/controllers/sources.js";
import type { Script } from "../../model/launch.js";
import { within } from "../../model/problem.js";
import type { Submission } from "../../model/submissions/submission.js";
import { printable } from "../../model/words.js";
import { orRefuse } from "../cli/failure.js";
import { openClass } from "../controllers/discovery/class-files.js";
import { treeAt, type TreeFile } from "../controllers/discovery/file-tree.js";
import { readScript } from "../controllers/discovery/scripts.js";
import { rosterNotes } from "../controllers/discovery/submissions.js";

export interface Roster {
  readonly submissions: readonly Submission<TreeFile>[];
  readonly notes: readonly string[];
}

const filesOf = (script: Script): TreeFile[] =>
  Object.entries(script.files).map(([path, text]) => {
    const bytes = Buffer.from(text);
    return { path, size: bytes.length, read: async () => E.right(bytes) };
  });

/** Loose files that are mostly named as the assignment asks are one student's, not a class. */
const areOneStudents = (
  found: readonly Submission<TreeFile>[],
  names: readonly string[],
): boolean => {
  const isLoose = ({ site, attempts: [{ files }] }: Submission<TreeFile>): boolean =>
    site === undefined && files.length === 1;
  const isAsked = ({ name }: Submission<TreeFile>): boolean =>
    answersTo([...names, ...INDEX_NAMES], name)?.fit === "exact";
  return found.every(isLoose) && 2 * found.filter(isAsked).length >= found.length;
};

/** `names` are the files that the assignment asks for. */
export const readRoster = async (
  path: string,
  names: readonly string[],
  isOneStudent = false,
): Promise<Roster> => {
  const tree = orRefuse(treeAt(path));
  const name = printable((tree.isFolder ? basename(resolve(path)) : parse(path).name).normalize());
  const alone = (files: readonly TreeFile[], ...notes: string[]): Roster => ({
    submissions: [{ name, attempts: [{ files }] }],
    notes,
  });
  if (isOneStudent) return alone(tree.files);
  if (!tree.isFolder && isSource(basename(path)))
    return alone(filesOf(orRefuse(await readScript(path, [])).script));
  const opened = orRefuse(within(path)(await openClass(tree)));
  return areOneStudents(opened.submissions, names)
    ? alone(tree.files, `${name} is read as one student's work, going by the names of its files`)
    : { submissions: opened.submissions, notes: rosterNotes(opened) };
};
