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

/** The file that exports `act`: the index, or else the only one. */
export const entryAmong = (paths: readonly string[]): Result<string> => {
  const candidates = paths.length === 1 ? paths : paths.filter(isIndex).sort();
  if (candidates.length === 1) return E.right(candidates[0]);
  if (paths.length === 0) return refuse("no JavaScript or TypeScript file");
  return refuse(
    candidates.length === 0
      ? `${counted(paths.length, "source file")}, but no index.js or index.ts to start from`
      : `${listed(candidates.map(quoted), "and")} could each be the start; keep one`,
  );
};
