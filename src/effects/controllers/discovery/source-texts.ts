/** Reads the files that a script is made of, within the limits on their size. */
import * as E from "fp-ts/lib/Either.js";
import { pythonTextOf } from "../../../model/controllers/discovery/python/encoding.js";
import { languageOf } from "../../../model/controllers/languages.js";
import {
  checkSize,
  isBinary,
  isSource,
  quotedPaths,
  staysInside,
  withoutEnvironments,
  type Texts,
} from "../../../model/controllers/sources.js";
import { refuse, type Result } from "../../../model/problem.js";
import { textOf, withPlainLineEnds } from "../../../model/text.js";
import { quoted } from "../../../model/words.js";
import type { TreeFile } from "./file-tree.js";

const sourceText = (path: string, bytes: Uint8Array): string =>
  withPlainLineEnds(languageOf(path) === "python" ? pythonTextOf(bytes) : textOf(bytes));

/** An import finds a file however the disk or the zip spells its accents. */
export const withComposedPath = (file: TreeFile): TreeFile => ({
  ...file,
  path: file.path.normalize(),
});

const byPath = (a: TreeFile, b: TreeFile): number => (a.path < b.path ? -1 : 1);

/** One person's files in a fixed order and spelling, without any virtual environment. */
export const normalizedFiles = (files: readonly TreeFile[]): TreeFile[] =>
  withoutEnvironments(files).map(withComposedPath).sort(byPath);

const mustBeText = (path: string): boolean => isSource(path) || /\.(json|txt|[ct]sv)$/i.test(path);

/** Data that is not text is left out. */
export const readTexts = async (files: readonly TreeFile[]): Promise<Result<Texts>> => {
  const astray = files.find(({ path }) => !staysInside(path));
  if (astray) return refuse(`${quoted(astray.path)} is not a path inside the submission`);
  const fits = checkSize(files);
  if (E.isLeft(fits)) return fits;
  const texts = new Map<string, string>();
  for (const { path, read } of files.toSorted(byPath)) {
    if (isBinary(path)) continue;
    const bytes = await read(path);
    if (E.isLeft(bytes)) return bytes;
    const text = sourceText(path, bytes.right);
    if (text.includes("\0")) {
      if (mustBeText(path)) return refuse(`${quoted(path)} is not text; save it as UTF-8`);
      continue;
    }
    if ((texts.get(path) ?? text) !== text)
      return refuse(`two different files are called ${quoted(path)}; keep one`);
    texts.set(path, text);
  }
  return E.right(Object.fromEntries(texts));
};

/** A script may carry on without a file that it cannot open, so whoever runs it must be told. */
export const leftOutNotes = (wanted: readonly TreeFile[], texts: Texts): string[] => {
  const missing = wanted.map(({ path }) => path).filter((path) => !Object.hasOwn(texts, path));
  return missing.length === 0
    ? []
    : [`names ${quotedPaths(missing)}, but the sandbox can open only text files`];
};
