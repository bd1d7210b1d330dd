/** Reads the one controller that the user names, as a file, a folder or a zip, into a Script. */
import { basename, dirname, join, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { checkEntry } from "../../../model/controllers/discovery/entry.js";
import { READERS } from "../../../model/controllers/discovery/readers.js";
import type { Import } from "../../../model/controllers/discovery/specifiers.js";
import { languageOf, LANGUAGES } from "../../../model/controllers/languages.js";
import {
  adviceFor,
  checkSize,
  isIndex,
  isPartIn,
  isSource,
  isZip,
  SOURCE_FILE,
} from "../../../model/controllers/sources.js";
import { digest } from "../../../model/digest.js";
import type { Script } from "../../../model/launch.js";
import { MAX_FILE_BYTES } from "../../../model/limits.js";
import { refuse, within, type Result } from "../../../model/problem.js";
import { listFolder, treeAt, type Tree, type TreeFile } from "./file-tree.js";
import { findScript } from "./find-script.js";
import type { Hints } from "./loose-script.js";
import { leftOutNotes, readTexts, withComposedPath } from "./source-texts.js";
import { openZip } from "./zip.js";

interface ScriptOnDisk {
  readonly name: string;
  readonly script: Script;
  /** The folder that the script's paths start from. */
  readonly folder: string;
  /** The paths on the disk whose change could change the script. */
  readonly inputs: readonly string[];
  /** What else might have been meant. */
  readonly notes: readonly string[];
}

const isFolder = ({ path }: TreeFile): boolean => path.endsWith("/");

const onDisk = (files: readonly TreeFile[]): string[] => files.flatMap((file) => file.onDisk ?? []);

const nameOf = (path: string): string => basename(resolve(path)).normalize();

/** The paths on the disk whose change could change what a folder's scripts hold. */
export const inputsOf = (
  root: string,
  files: readonly TreeFile[],
  isDataUsed: (path: string) => boolean,
): string[] => {
  const counts = ({ path }: TreeFile): boolean =>
    path.endsWith("/") || isSource(path) || isZip(path) || isDataUsed(path);
  return [...new Set([root, ...onDisk(files.filter(counts))])];
};

/**
 * A file and what it imports, from its own folder and below. That folder may be a home folder, so
 * only the subfolders that an import names are listed.
 */
const readWithImports = async (given: string, entry: TreeFile): Promise<Result<ScriptOnDisk>> => {
  const folder = dirname(resolve(given));
  const language = languageOf(entry.path);
  const { importsOf, importFinder, leadsInto } = READERS[language];
  const taken = [entry];
  let imports: readonly Import[] = [];
  const files: Record<string, string> = {};
  let listed: readonly TreeFile[] = [];
  for (let fresh = [entry]; fresh.length > 0;) {
    const fits = checkSize(taken);
    const texts = E.isLeft(fits) ? fits : await readTexts(fresh);
    if (E.isLeft(texts)) return texts;
    Object.assign(files, texts.right);
    for (const [path, text] of Object.entries(texts.right))
      if (isSource(path)) imports = imports.concat(importsOf(path, text));
    if (imports.length === 0) break;

    const listing = listFolder(folder, (path) => imports.some((each) => leadsInto(each, path)));
    if (E.isLeft(listing)) return listing;
    listed = listing.right.map(withComposedPath);
    const neighbours = listed.filter(({ path }) => isPartIn(language, path));
    const named = new Set(imports.flatMap(importFinder(neighbours.map(({ path }) => path))));
    for (const { path } of taken) named.delete(path);
    fresh = neighbours.filter(({ path }) => named.has(path));
    taken.push(...fresh);
  }
  // A folder changes when a missing import is written into it.
  const folders = imports.length === 0 ? [] : [folder, ...onDisk(listed.filter(isFolder))];
  const inputs = [...onDisk(taken), ...folders];
  const script = { entry: entry.path, files };
  const notes = leftOutNotes(taken, files).map((note) => `${given} ${note}`);
  return E.as(checkEntry(script), { name: nameOf(given), script, folder, inputs, notes });
};

/**
 * A tournament stores a script under a name that ends in its digest, which covers its entry file.
 * So an unchanged one starts from the file that was graded, however that file was chosen.
 */
const storedScript = async (path: string, tree: Tree): Promise<Script | undefined> => {
  const stated = /-([\da-f]{16})(\.zip)?$/.exec(nameOf(path))?.[1];
  if (stated === undefined) return undefined;
  const listed = tree.isFolder ? E.right(tree.files) : await openZip(tree.files[0], MAX_FILE_BYTES);
  if (E.isLeft(listed)) return undefined;
  const scripts: Script[] = [];
  for (const language of LANGUAGES) {
    const parts = listed.right.filter((file) => isPartIn(language, file.path));
    const files = E.getOrElseW(() => ({}))(await readTexts(parts.map(withComposedPath)));
    for (const entry of Object.keys(files).filter(isSource)) scripts.push({ entry, files });
  }
  return scripts.find((script) => digest(script) === stated);
};

const readFolderOrZip = async (
  path: string,
  tree: Tree,
  hints: Hints,
): Promise<Result<ScriptOnDisk>> => {
  const stored = hints.entry === undefined ? await storedScript(path, tree) : undefined;
  const found = stored
    ? E.right({ script: stored, top: "", notes: [] })
    : within(path)(await findScript(tree.files, hints));
  if (E.isLeft(found)) return found;
  const { script, top, notes } = found.right;
  const isDataUsed = (file: string): boolean =>
    Object.hasOwn(script.files, file.normalize().slice(top.length));
  return E.right({
    name: nameOf(path),
    script,
    folder: tree.isFolder ? join(resolve(path), top) : path,
    inputs: inputsOf(path, tree.files, isDataUsed),
    notes: notes.map((note) => `${path} ${note}`),
  });
};

/** Naming a folder's index names the whole folder. `starters` are the sources that were given out. */
export const readScript = async (
  given: string,
  starters: readonly string[],
): Promise<Result<ScriptOnDisk>> => {
  const tree = treeAt(given);
  if (E.isLeft(tree)) return tree;
  const name = basename(given);
  if (tree.right.isFolder || isZip(name)) return readFolderOrZip(given, tree.right, { starters });
  if (!isSource(name)) {
    const advice = adviceFor([name]) ?? "run other languages with exec:COMMAND";
    return refuse(`${given}: not a ${SOURCE_FILE}; ${advice}`);
  }
  const file = withComposedPath(tree.right.files[0]);
  if (!isIndex(name)) return within(given)(await readWithImports(given, file));

  const folder = treeAt(dirname(given));
  if (E.isLeft(folder)) return folder;
  const beside = folder.right.files.filter(({ path }) => path.toLowerCase() !== name.toLowerCase());
  const whole = { isFolder: true, files: [file, ...beside] };
  return readFolderOrZip(dirname(given), whole, { starters, entry: name });
};
