/** Opens a class, as a folder or a zip, and says who handed in which files. It reads none of those. */
import * as E from "fp-ts/lib/Either.js";
import { isInClutter, isZip } from "../../../model/controllers/sources.js";
import { megabytes } from "../../../model/limits.js";
import { refuse, type Result } from "../../../model/problem.js";
import { isSiteRecord, rosterOf, withoutWrapper } from "../../../model/submissions/roster.js";
import type { Roster } from "../../../model/submissions/roster.js";
import { textOf } from "../../../model/text.js";
import { counted, grouped, quoted } from "../../../model/words.js";
import type { Tree, TreeFile } from "./file-tree.js";
import { openZip } from "./zip.js";

const MAX_SUBMISSIONS = 1000;
const MAX_CLASS_BYTES = 256 * 1024 * 1024;
/** How many folders and zips may be wrapped round a course site's download. */
const MAX_WRAPPERS = 3;

export interface OpenedClass extends Roster<TreeFile> {
  /** Why a file in which the site names its students could not be read. */
  readonly notes: readonly string[];
}

const readRoster = async (files: readonly TreeFile[]): Promise<OpenedClass> => {
  const records: [string, string][] = [];
  const notes: string[] = [];
  let bytesLeft = MAX_CLASS_BYTES;
  for (const { path, size, read } of files.filter((file) => isSiteRecord(file.path))) {
    const bytes =
      size > bytesLeft
        ? refuse(`${quoted(path)} is past the limit of ${megabytes(MAX_CLASS_BYTES)}`)
        : await read(path);
    if (size <= bytesLeft) bytesLeft -= size;
    if (E.isRight(bytes)) records.push([path, textOf(bytes.right)]);
    else notes.push(`names are missing, since ${bytes.left.message}`);
  }
  return { ...rosterOf(files, Object.fromEntries(records)), notes };
};

/** What is inside a folder or a zip that is all that there is. */
const unwrap = async (files: readonly TreeFile[]): Promise<readonly TreeFile[] | undefined> => {
  const [only, ...more] = files.filter(({ path }) => !isInClutter(path));
  if (only === undefined || more.length > 0 || !isZip(only.path)) return withoutWrapper(files);
  const opened = await openZip(only, MAX_CLASS_BYTES);
  return E.isRight(opened) ? opened.right : undefined;
};

/** A course site's download, at the top or under its wrappers. */
const findDownload = async (
  files: readonly TreeFile[],
  wrappersLeft: number,
): Promise<OpenedClass | undefined> => {
  const roster = await readRoster(files);
  if (roster.site !== undefined) return roster;
  const inside = wrappersLeft > 0 ? await unwrap(files) : undefined;
  return inside && findDownload(inside, wrappersLeft - 1);
};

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
  const roster =
    (await findDownload(files, MAX_WRAPPERS)) ??
    (await readRoster(isFolder ? files : (withoutWrapper(files) ?? files)));
  const { length } = roster.submissions;
  if (length === 0)
    return refuse("no submissions; each is a JavaScript or TypeScript file, a folder or a zip");
  return length > MAX_SUBMISSIONS
    ? refuse(`${counted(length, "submission")}; the limit is ${grouped(MAX_SUBMISSIONS)}`)
    : E.right(roster);
};
