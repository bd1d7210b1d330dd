/** Opens a class, as a folder or a zip, and says who handed in which files. It reads none of those. */
import * as E from "fp-ts/lib/Either.js";
import { isZip, SOURCE_FILE } from "../../../model/controllers/sources.js";
import { refuse, type Result } from "../../../model/problem.js";
import { rosterOf, withoutWrapper, type Roster } from "../../../model/submissions/roster.js";
import { itemsOf } from "../../../model/submissions/submission.js";
import { counted, grouped } from "../../../model/words.js";
import { findDownloads, MAX_CLASS_BYTES } from "./downloads.js";
import type { Tree, TreeFile } from "./file-tree.js";
import { openZip } from "./zip.js";

const MAX_SUBMISSIONS = 1000;

export interface OpenedClass extends Roster<TreeFile> {
  /** Why a file in which the site names its students could not be read. */
  readonly notes: readonly string[];
}

export const openClass = async ({ isFolder, files: given }: Tree): Promise<Result<OpenedClass>> => {
  if (!isFolder && !isZip(given[0].path))
    return refuse("expected a folder or a zip of submissions");
  const listed = isFolder ? E.right(given) : await openZip(given[0], MAX_CLASS_BYTES);
  if (E.isLeft(listed)) return listed;
  // Zipping ../class/ puts "../" before each path, where it would pass for a student.
  const files = listed.right.map((file) => ({
    ...file,
    path: file.path.replace(/^(\.\.\/)+/, ""),
  }));
  const { downloads, others, notes } = await findDownloads(files);
  const unwrapped = isFolder || downloads.length > 0 ? undefined : withoutWrapper(files);
  const roster = rosterOf(downloads, unwrapped ? itemsOf(unwrapped) : others);
  if (E.isLeft(roster)) return roster;
  const { length } = roster.right.submissions;
  if (length === 0) return refuse(`no submissions; each is a ${SOURCE_FILE}, a folder or a zip`);
  return length > MAX_SUBMISSIONS
    ? refuse(`${counted(length, "submission")}; the limit is ${grouped(MAX_SUBMISSIONS)}`)
    : E.right({ ...roster.right, notes });
};
