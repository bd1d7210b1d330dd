/** Finds the course sites' downloads in a class, whatever folders and zips they lie in. */
import * as E from "fp-ts/lib/Either.js";
import { isIndex, isZip } from "../../../model/controllers/sources.js";
import { megabytes } from "../../../model/limits.js";
import { refuse } from "../../../model/problem.js";
import { isWork } from "../../../model/submissions/hand-made.js";
import * as roster from "../../../model/submissions/roster.js";
import { filesAfter, itemsOf, type Item } from "../../../model/submissions/submission.js";
import { textOf } from "../../../model/text.js";
import { quoted } from "../../../model/words.js";
import type { TreeFile } from "./file-tree.js";
import { openZip } from "./zip.js";

export const MAX_CLASS_BYTES = 256 * 1024 * 1024;
/** How many folders and zips may be wrapped round a course site's download. */
const MAX_WRAPPERS = 3;
/** Zips in zips can multiply without end, so the search unpacks only this much of them. */
const MAX_SEARCHED_BYTES = 4 * MAX_CLASS_BYTES;
/** A small zip counts as this much, which bounds their number too. */
const LEAST_ZIP_BYTES = 256 * 1024;

interface Found {
  readonly downloads: readonly roster.Download<TreeFile>[];
  /** What lies beside the downloads or among their students, and is no site's. */
  readonly others: readonly Item<TreeFile>[];
  /** Why a file in which a site names its students could not be read. */
  readonly notes: readonly string[];
}

const readRecords = async (files: readonly TreeFile[]) => {
  const records: [string, string][] = [];
  const notes: string[] = [];
  let bytesLeft = MAX_CLASS_BYTES;
  for (const { path, size, read } of files.filter((file) => roster.isSiteRecord(file.path))) {
    const bytes =
      size > bytesLeft
        ? refuse(`${quoted(path)} is past the limit of ${megabytes(MAX_CLASS_BYTES)}`)
        : await read(path);
    if (size <= bytesLeft) bytesLeft -= size;
    if (E.isRight(bytes)) records.push([path, textOf(bytes.right)]);
    else notes.push(`names are missing, since ${bytes.left.message}`);
  }
  return { records: Object.fromEntries(records), notes };
};

export const findDownloads = (top: readonly TreeFile[]): Promise<Found> => {
  let bytesLeft = MAX_SEARCHED_BYTES;

  /** A zip that cannot be opened stays a submission, whose row will say why. */
  const filesIn = async (item: Item<TreeFile>): Promise<readonly TreeFile[]> => {
    if (item.name.endsWith("/")) return filesAfter(item, item.name);
    const [file] = item.files;
    if (!isZip(file.path) || file.size > MAX_CLASS_BYTES) return [];
    if (!file.onDisk && (bytesLeft -= Math.max(file.size, LEAST_ZIP_BYTES)) < 0) return [];
    return E.getOrElseW(() => [])(await openZip(file, MAX_CLASS_BYTES));
  };

  /** `isWholeClass` says that no work lies outside `files`, so they are not one student's among others. */
  const search = async (
    files: readonly TreeFile[],
    wrappers: readonly string[],
    isWholeClass: boolean,
  ): Promise<Found> => {
    const read = await readRecords(files);
    const sorted = roster.sortBySite(files, read.records);
    const isDownload = isWholeClass
      ? sorted.submissions.length > 0
      : roster.isSurelyDownload(sorted);
    const rest = isDownload ? sorted.others : itemsOf(files);
    const work = new Set(rest.filter((item) => isWork(item) && !roster.isLeftByTools(item)));
    const own = isDownload ? [{ place: wrappers.join("/"), submissions: sorted.submissions }] : [];
    const parts: Found[] = [{ downloads: own, others: [], notes: read.notes }];
    for (const item of rest) {
      const inside = work.has(item) && wrappers.length < MAX_WRAPPERS ? await filesIn(item) : [];
      const isAlone = !isDownload && work.size === 1 && !inside.some(({ path }) => isIndex(path));
      const around = [...wrappers, item.name.replace(/\/$/, "")];
      const found = await search(inside, around, isWholeClass && isAlone);
      parts.push(found.downloads.length > 0 ? found : { downloads: [], others: [item], notes: [] });
    }
    return {
      downloads: parts.flatMap(({ downloads }) => downloads),
      others: parts.flatMap(({ others }) => others),
      notes: parts.flatMap(({ notes }) => notes),
    };
  };

  return search(top, [], true);
};
