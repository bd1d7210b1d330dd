/** Which of the files that someone hands in make up their controller. Paths use "/". */
import * as E from "fp-ts/lib/Either.js";
import { megabytes } from "../limits.js";
import { refuse, type Result } from "../problem.js";
import { counted, listed, quoted } from "../words.js";
import { MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "./budget.js";

export const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cjs"];

export interface Listed {
  readonly path: string;
  readonly size: number;
}

/** What systems and tools leave in a folder. */
export const isClutter = (name: string): boolean =>
  /^(\.(?!\.$).*|__MACOSX|node_modules)$/.test(name);

export const isSource = (path: string): boolean =>
  EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension)) &&
  !/\.d\.m?ts$/.test(path) &&
  !path.split("/").some(isClutter);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Evidently somebody's work, though not in a form that can be graded. */
export const isOtherWork = (path: string): boolean =>
  /\.(py|ipynb|java|c|cpp|rkt|rar|7z|tar|t?gz|[jt]s\.txt)$/i.test(path);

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

export const checkSize = (files: readonly Listed[]): Result<void> => {
  if (files.length > MAX_SOURCE_FILES)
    return refuse(`${counted(files.length, "source file")}; the limit is ${MAX_SOURCE_FILES}`);
  return files.reduce((total, { size }) => total + size, 0) > MAX_SOURCE_BYTES
    ? refuse(`more source than the limit of ${megabytes(MAX_SOURCE_BYTES)}`)
    : E.right(undefined);
};

const EXPORTS_ACT =
  /\bexport\s+(function|const|let|var)\s+act\b|\bexports\.act\b|\b(export|exports\s*=)\s*\{[^}]{0,500}\bact\b/;

export const exportsAct = (source: string): boolean => EXPORTS_ACT.test(source);

const isBuilt = (path: string): boolean => /(^|\/)(dist|build|out)\//.test(path);

const MOST_NAMED = 5;

const named = (paths: readonly string[]): string =>
  listed(
    paths.length > MOST_NAMED
      ? [...paths.slice(0, MOST_NAMED).map(quoted), `${paths.length - MOST_NAMED} more`]
      : paths.map(quoted),
    "and",
  );

/** The file to start from: the only one, or the index at the top, or the one that exports `act`. */
export const entryAmong = (files: Readonly<Record<string, string>>): Result<string> => {
  const paths = Object.keys(files).sort();
  if (paths.length === 0) return refuse("no JavaScript or TypeScript file");
  const acting = paths.filter((path) => exportsAct(files[path]));
  const candidates = [
    paths.length === 1 ? paths : [],
    paths.filter(isIndex),
    acting.filter((path) => !isBuilt(path)),
    acting,
  ].find((found) => found.length > 0);
  if (candidates === undefined)
    return refuse(`none of ${named(paths)} is an index at the top, or exports act`);
  return candidates.length === 1
    ? E.right(candidates[0])
    : refuse(`${named(candidates)} could each be the start; keep one`);
};
