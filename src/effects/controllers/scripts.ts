/** Reads one controller, from a file, a folder or a zip, into a Script. */
import { statSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as sources from "../../model/controllers/sources.js";
import type { Script } from "../../model/launch.js";
import { MAX_FILE_BYTES, megabytes } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { textOf } from "../../model/text.js";
import { quoted } from "../../model/words.js";
import { systemProblem } from "../cli/failure.js";
import { folderTree, readFiles, zipTree, type Tree, type TreeFile } from "./file-tree.js";

/** Line ends are made alike, so that a script has one hash wherever it was saved. */
const sourceText = (bytes: Uint8Array): string => textOf(bytes).replace(/\r\n?/g, "\n");

const sourcesIn = ({ files }: Tree): TreeFile[] =>
  files.filter(({ path, isLink }) => !isLink && sources.isSource(path));

export const openZip = (tree: Tree, file: TreeFile, limit: number): Result<Tree> =>
  file.size > limit
    ? refuse(`a zip larger than the limit of ${megabytes(limit)}`)
    : E.flatMap(tree.read([file]), ([bytes]) => zipTree(bytes));

const scriptOfSources = (tree: Tree): Result<Script> => {
  const files = sourcesIn(tree);
  const astray = files.find(({ path }) => !sources.staysInside(path));
  if (astray) return refuse(`${quoted(astray.path)} is not a path inside the submission`);
  const folder = sources.sharedFolder(files.map(({ path }) => path));
  const paths = files.map(({ path }) => path.slice(folder.length));
  return pipe(
    sources.checkSize(files),
    E.flatMap(() => tree.read(files)),
    E.flatMap((contents) => {
      const texts = contents.map(sourceText);
      const binary = texts.findIndex((text) => text.includes("\0"));
      if (binary >= 0) return refuse(`${quoted(paths[binary])} is not text; save it as UTF-8`);
      const byPath = Object.fromEntries(paths.map((path, index) => [path, texts[index]]));
      return E.map((entry: string) => ({ entry, files: byPath }))(sources.entryAmong(byPath));
    }),
  );
};

/** The controller in a tree: its sources, or those of its one zip if they hold no `act`. */
export const scriptIn = (tree: Tree): Result<Script> => {
  const zips = tree.files.filter(
    ({ path, isLink }) =>
      !isLink && sources.isZip(path) && !path.split("/").some(sources.isClutter),
  );
  const loose = scriptOfSources(tree);
  const isController =
    E.isRight(loose) && Object.values(loose.right.files).some(sources.exportsAct);
  return zips.length === 1 && !isController
    ? E.flatMap(openZip(tree, zips[0], MAX_FILE_BYTES), scriptOfSources)
    : loose;
};

/** A path that the user typed, as a folder's files or as one file. It may be a link. */
export const treeAt = (path: string): Result<Tree & { readonly isFolder: boolean }> =>
  pipe(
    E.tryCatch(() => statSync(path), systemProblem(path)),
    E.flatMap((stats): Result<Tree & { readonly isFolder: boolean }> => {
      if (stats.isDirectory())
        return E.map((tree: Tree) => ({ ...tree, isFolder: true }))(within(path)(folderTree(path)));
      const file = { key: path, path: basename(path).normalize(), size: stats.size };
      return E.right({ files: [file], read: readFiles, isFolder: false });
    }),
  );

/** The paths on the disk whose change could change what a tree holds: sources, zips and folders. */
export const inputsOf = (path: string, { files }: Tree): string[] => [
  ...new Set([
    path,
    ...files
      .filter((file) => sources.isSource(file.path) || /(\/|\.zip)$/i.test(file.path))
      .map(({ key }) => key),
  ]),
];

interface ScriptOnDisk {
  readonly name: string;
  readonly script: Script;
  /** The folder that the script's paths start from. */
  readonly folder: string;
  readonly inputs: readonly string[];
}

/** The entry is among the sources that lie least deep. A zip's are in no folder on the disk. */
const folderOf = (tree: Tree): string | undefined =>
  sourcesIn(tree)
    .map(({ key }) => dirname(resolve(key)))
    .sort((a, b) => a.length - b.length)
    .at(0);

/** Naming a folder's index is the same as naming the folder. */
export const readScript = (given: string): Result<ScriptOnDisk> =>
  pipe(
    treeAt(given),
    E.flatMap((tree) => {
      if (!tree.isFolder && sources.isIndex(basename(given)))
        return E.map((all: Tree) => ({ path: dirname(given), tree: all }))(treeAt(dirname(given)));
      return tree.isFolder || sources.isSource(basename(given)) || sources.isZip(given)
        ? E.right({ path: given, tree })
        : refuse(`${given}: not JavaScript or TypeScript; run other languages with exec:COMMAND`);
    }),
    E.bind("script", ({ path, tree }) => within(path)(scriptIn(tree))),
    E.map(({ path, tree, script }) => ({
      name: basename(resolve(path)).normalize(),
      script,
      folder: folderOf(tree) ?? path,
      inputs: inputsOf(path, tree),
    })),
  );
