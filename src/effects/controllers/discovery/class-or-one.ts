/** A path that may be a whole class, or one student's own controller. */
import { basename, parse } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { INDEX_NAMES, isIndex, isSource } from "../../../model/controllers/sources.js";
import type { Result } from "../../../model/problem.js";
import { printable } from "../../../model/words.js";
import { treeAt } from "./file-tree.js";
import { readScript } from "./scripts.js";
import { readSubmissions, type Submissions } from "./submissions.js";

type HandedIn = Pick<Submissions, "entries" | "notes">;

/** One controller is a class of one, under the name that it would have in the whole class. */
const classOfOne = async (
  path: string,
  isOneFile: boolean,
  starters: readonly string[],
): Promise<Result<HandedIn>> =>
  pipe(
    await readScript(path, starters),
    E.map(({ name, script, notes }) => ({
      entries: [{ name: printable(isOneFile ? parse(name).name : name), script: E.right(script) }],
      notes,
    })),
  );

/** An index at the top makes the folder one student's, and is no student's name. */
const isIndexEntry = ({ name, script }: HandedIn["entries"][number]): boolean =>
  INDEX_NAMES.includes(name) && (E.isLeft(script) || isIndex(script.right.entry));

export const readClass = async (
  path: string,
  starters: readonly string[],
): Promise<Result<HandedIn>> => {
  const tree = treeAt(path);
  if (E.isLeft(tree)) return tree;
  const { isFolder } = tree.right;
  const file = basename(path);
  if (!isFolder && isSource(file)) return classOfOne(path, !isIndex(file), starters);
  const read = await readSubmissions(path, starters);
  return E.isRight(read) && read.right.entries.every(isIndexEntry)
    ? classOfOne(path, !isFolder, starters)
    : read;
};
