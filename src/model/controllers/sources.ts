/** The kinds of file that someone may hand in, and how much of each. Paths use "/". */
import * as E from "fp-ts/lib/Either.js";
import { megabytes } from "../limits.js";
import { refuse, type Result } from "../problem.js";
import { counted, grouped, listed, quoted } from "../words.js";
import { MAX_SOURCE_BYTES, MAX_SOURCE_FILES } from "./budget.js";
import { languageOf, type LanguageName } from "./languages.js";

/** JavaScript's, in the order in which an import tries them. */
export const EXTENSIONS = [".ts", ".js", ".mts", ".mjs", ".cjs"];

/** What a language calls the file that stands for its folder. An earlier name comes first. */
const INDEXES: Readonly<Record<LanguageName, readonly string[]>> = {
  javascript: ["index"],
  python: ["main", "__init__", "__main__"],
};
export const INDEX_NAMES = Object.values(INDEXES).flat();

/** For the data files that a script names, together. */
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
  /^(\.(?!\.$).*|__MACOSX|node_modules|__pycache__|venv|site-packages)$/.test(name);

export const isInClutter = (path: string): boolean => path.split("/").some(isClutter);

export const isSource = (path: string): boolean =>
  [...EXTENSIONS, ".py"].some((extension) => path.toLowerCase().endsWith(extension)) &&
  !/\.d\.m?ts$/.test(path) &&
  !isInClutter(path);

const isSourceIn = (language: LanguageName, path: string): boolean =>
  isSource(path) && languageOf(path) === language;

/** What a script can read besides its sources. JavaScript imports JSON, and Python opens any file. */
const isDataIn = (language: LanguageName, path: string): boolean =>
  (language === "python" ? !isSource(path) && !path.endsWith("/") : /\.json$/i.test(path)) &&
  !isInClutter(path);

/** Whether a script in this language could hold the file. */
export const isPartIn = (language: LanguageName, path: string): boolean =>
  isSourceIn(language, path) || isDataIn(language, path);

/** Known by its name not to be text, so it is never read, however large it is. */
export const isBinary = (path: string): boolean =>
  /\.(pkl|pickle|joblib|np[yz]|pth?|h5|keras|onnx|safetensors|bin|db|sqlite3?|pyc|zip|gz|png|jpe?g|gif|mp[34]|pdf|docx|xlsx)$/i.test(
    path,
  );

/** The types that `tickfold init` writes for Python, under their own name or a numbered copy's. */
export const isGeneratedTypes = (path: string): boolean =>
  /(^|\/)tickfold(-\d+| ?\(\d+\))*\.py$/.test(path);

/** A virtual environment may have any name. A folder with a source of its own is more than one. */
export const withoutEnvironments = <F extends Listed>(files: readonly F[]): F[] => {
  const foldersOf = (path: string): string[] =>
    [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
  const marked = new Set(
    files.flatMap(({ path }) => /^.+\/(?=pyvenv\.cfg$|conda-meta\/)/.exec(path) ?? []),
  );
  if (marked.size === 0) return [...files];
  for (const { path } of files) if (isSource(path)) marked.delete(foldersOf(path).at(-1) ?? "");
  return files.filter(({ path }) => !foldersOf(path).some((folder) => marked.has(folder)));
};

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** Evidently somebody's work, though not in a form that can be graded. */
export const isOtherWork = (path: string): boolean =>
  /\.(py[cw]|ipynb|java|c|cpp|rkt|rar|7z|tar|t?gz|[jt]sx|([jt]s|py)\.(txt|rtf|docx?|pdf))$/i.test(
    path,
  );

export const stemOf = (name: string): string => name.replace(/\.\w+$/, "");

export const isIndex = (path: string): boolean =>
  isSource(path) && INDEXES[languageOf(path)].includes(stemOf(path));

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
const checkData = checkTotal("data", MAX_DATA_FILES, MAX_DATA_BYTES);

export const checkSize = (files: readonly Listed[]): Result<void> =>
  E.flatMap(checkSources(files.filter(({ path }) => isSource(path))), () =>
    checkData(files.filter(({ path }) => !isSource(path) && !isBinary(path))),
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

const ADVICE: readonly (readonly [found: RegExp, advice: string])[] = [
  [/\.(rar|7z|tar|t?gz)$/i, "pack the files as a zip"],
  [/\.ipynb$/i, "export the notebook as a .py file"],
  [/\.([jt]s|py)\.txt$/i, 'take ".txt" off the end of its name'],
];

/** How to make a source of one of these files, if their names show a way. */
export const adviceFor = (paths: readonly string[]): string | undefined =>
  ADVICE.find(([found]) => paths.some((path) => found.test(path)))?.[1];

export const SOURCE_FILE = "JavaScript, TypeScript or Python file";

/** Why these files, of which none is a source, make no controller. */
export const whyNoSource = (paths: readonly string[]): string => {
  const found = paths.filter((path) => !path.endsWith("/") && !isInClutter(path)).sort();
  if (found.length === 0) return `no ${SOURCE_FILE}`;
  const isSiteEntry = found.length === 1 && Object.hasOwn(SITE_ENTRIES, found[0]);
  const what = isSiteEntry ? SITE_ENTRIES[found[0]] : quotedPaths(found);
  const advice = adviceFor(found) ?? "hand in the code as a .js, .ts or .py file";
  return `no ${SOURCE_FILE}, only ${what}; ${advice}`;
};
