/** Finds the controller among the files that one person handed in. */
import * as E from "fp-ts/lib/Either.js";
import * as sources from "../../../model/controllers/sources.js";
import { digest } from "../../../model/digest.js";
import { MAX_FILE_BYTES, megabytes } from "../../../model/limits.js";
import { refuse, within, type Result } from "../../../model/problem.js";
import type { TreeFile } from "./file-tree.js";
import { isOwnWork, looseScript, unusedNotes, pathsOf, withNotes } from "./loose-script.js";
import type { FoundScript, Hints } from "./loose-script.js";
import { normalizedFiles } from "./source-texts.js";
import { openZip } from "./zip.js";

/** For one submission, however they nest. Together they may take MAX_FILE_BYTES. */
const MAX_ZIPS = 8;

/** A link without an extension may stand for a folder. */
const mayBeCode = (path: string): boolean =>
  sources.isSource(path) || sources.isZip(path) || !/\.[^/]*$/.test(path);

/** The zips that have been opened for one submission. */
type Opened = TreeFile[];

/** Opens one more of a submission's zips, within the limits on them all. */
export const openAnotherZip = async (
  zip: TreeFile,
  opened: Opened,
): Promise<Result<TreeFile[]>> => {
  if (opened.push(zip) > MAX_ZIPS) return refuse(`more zips than the limit of ${MAX_ZIPS}`);
  if (opened.length > 1 && opened.reduce((total, { size }) => total + size, 0) > MAX_FILE_BYTES)
    return refuse(`more in zips than the limit of ${megabytes(MAX_FILE_BYTES)}`);
  return openZip(zip, MAX_FILE_BYTES);
};

const scriptInZip = async (
  zip: TreeFile,
  { starters }: Hints,
  opened: Opened,
): Promise<Result<FoundScript>> => {
  const files = await openAnotherZip(zip, opened);
  return E.isLeft(files) ? files : search(files.right, { starters }, opened);
};

/** The one controller that the zips hold between them. */
const scriptInZips = async (
  zips: readonly TreeFile[],
  hints: Hints,
  opened: Opened,
): Promise<Result<FoundScript>> => {
  if (zips.length === 1) return scriptInZip(zips[0], hints, opened);
  const results: Result<FoundScript>[] = [];
  for (const zip of zips) results.push(within(zip.path)(await scriptInZip(zip, hints, opened)));
  const own = results.flatMap((result, at) =>
    E.isRight(result) && isOwnWork(result.right) ? [{ zip: zips[at], found: result.right }] : [],
  );
  if (own.length === 0) return results.find(E.isRight) ?? results[0];
  if (new Set(own.map(({ found }) => digest(found.script))).size > 1)
    return refuse(
      `${sources.quotedPaths(own.map(({ zip }) => zip.path))} each hold a controller; keep one`,
    );
  return withNotes(own[0].found, unusedNotes(zips.filter((zip) => zip !== own[0].zip)));
};

const search = async (
  listed: readonly TreeFile[],
  hints: Hints,
  opened: Opened,
): Promise<Result<FoundScript>> => {
  const files = normalizedFiles(listed);
  const visible = files.filter(({ path }) => !sources.isInClutter(path));
  const zips = visible.filter(({ path, isLink }) => sources.isZip(path) && !isLink);
  const looseSources = visible.filter(({ path, isLink }) => sources.isSource(path) && !isLink);
  const unreadable = visible.filter(
    ({ path, isLink, isUnlisted }) => isUnlisted || (isLink && mayBeCode(path)),
  );
  const loose =
    looseSources.length > 0
      ? await looseScript(files, looseSources, hints)
      : refuse(sources.whyNoSource(pathsOf(files)));
  if (E.isRight(loose) && isOwnWork(loose.right))
    return withNotes(loose.right, unusedNotes([...zips, ...unreadable]));

  for (const { path, read } of unreadable) {
    const refusal = await read(path);
    if (E.isLeft(refusal)) return refusal;
  }
  if (zips.length === 0) return loose;
  const zipped = await scriptInZips(zips, hints, opened);
  if (looseSources.length === 0) return zipped;
  if (E.isRight(zipped) && isOwnWork(zipped.right))
    return withNotes(zipped.right, unusedNotes(looseSources));
  // A zip that cannot be read is likelier to be the student's work than the starter beside it.
  if (E.isLeft(zipped) && E.isRight(loose) && loose.right.isStarter)
    return zips.length === 1 ? within(zips[0].path)(zipped) : zipped;
  return E.flatMap(loose, (found) => withNotes(found, unusedNotes(zips)));
};

/** The controller among some files: in their sources, or else in their zips. */
export const findScript = (
  files: readonly TreeFile[],
  hints: Hints,
): Promise<Result<FoundScript>> => search(files, hints, []);
