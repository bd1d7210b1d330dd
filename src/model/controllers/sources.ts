/** The kinds of file that someone may hand in, and how much of each. Paths use "/". */
import * as E from "fp-ts/lib/Either.js";
import { megabytes } from "../limits.js";
import { refuse, type Result } from "../problem.js";
import { counted, grouped, listed, quoted } from "../words.js";
import { MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "./budget.js";

export const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cjs"];

/** For the JSON files that a script imports, together. */
const MAX_DATA_BYTES = 4 * 1024 * 1024;
const MAX_DATA_FILES = 1000;

/** Files' texts by their paths. */
export type Texts = Readonly<Record<string, string>>;

export interface Listed {
  readonly path: string;
  readonly size: number;
  /** A link could lead to another student's work or a teacher's files, so none is followed. */
  readonly isLink?: boolean;
}

/** What systems and tools leave in a folder. */
export const isClutter = (name: string): boolean =>
  /^(\.(?!\.$).*|__MACOSX|node_modules)$/.test(name);

export const isInClutter = (path: string): boolean => path.split("/").some(isClutter);

export const isSource = (path: string): boolean =>
  EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension)) &&
  !/\.d\.m?ts$/.test(path) &&
  !isInClutter(path);

export const isData = (path: string): boolean => /\.json$/i.test(path) && !isInClutter(path);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Evidently somebody's work, though not in a form that can be graded. */
export const isOtherWork = (path: string): boolean =>
  /\.(py|ipynb|java|c|cpp|rkt|rar|7z|tar|t?gz|[jt]sx|[jt]s\.(txt|rtf|docx?|pdf))$/i.test(path);

export const isIndex = (path: string): boolean => /^index\.\w+$/.test(path) && isSource(path);

/** A zip can name any path, and sources are written out again beside their grades. */
export const staysInside = (path: string): boolean =>
  !/^[a-z]:|\p{Cc}/iu.test(path) && path.split("/").every((part) => part !== "" && part !== "..");

/** The folders that every path starts with, such as "ada/src/". */
export const sharedFolder = (paths: readonly string[]): string => {
  const folders = (paths[0] ?? "").match(/[^/]*\//g) ?? [];
  const isShared = (): boolean => paths.every((path) => path.startsWith(folders.join("")));
  while (!isShared()) folders.pop();
  return folders.join("");
};

const checkTotal =
  (kind: string, mostFiles: number, mostBytes: number) =>
  (files: readonly Listed[]): Result<void> => {
    if (files.length > mostFiles)
      return refuse(`${counted(files.length, `${kind} file`)}; the limit is ${grouped(mostFiles)}`);
    return files.reduce((total, { size }) => total + size, 0) > mostBytes
      ? refuse(`more ${kind} than the limit of ${megabytes(mostBytes)}`)
      : E.right(undefined);
  };

const checkSources = checkTotal("source", MAX_SOURCE_FILES, MAX_SOURCE_BYTES);
const checkData = checkTotal("JSON data", MAX_DATA_FILES, MAX_DATA_BYTES);

export const checkSize = (files: readonly Listed[]): Result<void> =>
  E.flatMap(checkSources(files.filter(({ path }) => !isData(path))), () =>
    checkData(files.filter(({ path }) => isData(path))),
  );

const MOST_NAMED = 5;

/** Some paths for a message: "a.js", "b.js" and 3 more. */
export const quotedPaths = (paths: readonly string[]): string =>
  listed(
    paths.length > MOST_NAMED
      ? [...paths.slice(0, MOST_NAMED).map(quoted), `${paths.length - MOST_NAMED} more`]
      : paths.map(quoted),
    "and",
  );

const SITE_ENTRIES: Readonly<Record<string, string>> = {
  "text.html": "a text entry",
  "onlinetext.html": "a text entry",
  "link.html": "a web address",
};

/** Why these files, of which none is a source, make no controller. */
export const whyNoSource = (paths: readonly string[]): string => {
  const found = paths.filter((path) => !path.endsWith("/") && !isInClutter(path)).sort();
  if (found.length === 0) return "no JavaScript or TypeScript file";
  const isSiteEntry = found.length === 1 && Object.hasOwn(SITE_ENTRIES, found[0]);
  const what = isSiteEntry ? SITE_ENTRIES[found[0]] : quotedPaths(found);
  const advice = found.some((path) => /\.(rar|7z|tar|t?gz)$/i.test(path))
    ? "pack the files as a zip"
    : "hand in the code as a .js or .ts file";
  return `no JavaScript or TypeScript file, only ${what}; ${advice}`;
};
