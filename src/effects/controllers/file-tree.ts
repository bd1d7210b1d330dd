/** A folder or a zip as a list of files. Nothing is unpacked onto the disk. */
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, type UnzipFileInfo } from "fflate";
import * as E from "fp-ts/lib/Either.js";
import { isClutter, type Listed } from "../../model/controllers/sources.js";
import { problemOf, refuse, type Result } from "../../model/problem.js";
import { grouped } from "../../model/words.js";
import { systemProblem } from "../cli/failure.js";
import { withinTime } from "./time-limit.js";

const MAX_LISTED = 50_000;
/** A zip that understates its sizes cannot take more memory than it stated, but could take time. */
const UNZIP_SECONDS = 10;

const TOO_MANY = `holds more than ${grouped(MAX_LISTED)} files, which is the limit`;

export interface TreeFile extends Listed {
  /** Its name as the disk or the zip spells it. `path` has "/" and composed accents. */
  readonly key: string;
  /** A link could lead to another student's work or a teacher's files, so none is followed. */
  readonly isLink?: boolean;
}

export interface Tree {
  /** A folder on the disk is listed too, with a path that ends in "/". */
  readonly files: readonly TreeFile[];
  read(files: readonly TreeFile[]): Result<readonly Uint8Array[]>;
}

export const readFiles: Tree["read"] = E.traverseArray(({ key, path }) =>
  E.tryCatch(() => readFileSync(key), systemProblem(path)),
);

export const folderTree = (root: string): Result<Tree> => {
  const files: TreeFile[] = [];
  const visit = (folder: string, prefix: string): void => {
    for (const name of readdirSync(folder)) {
      if (files.length > MAX_LISTED) return;
      const key = join(folder, name);
      const path = prefix + name.normalize();
      const stats = lstatSync(key);
      if (stats.isDirectory()) {
        files.push({ key, path: `${path}/`, size: 0 });
        if (!isClutter(name)) visit(key, `${path}/`);
      } else files.push({ key, path, size: stats.size, isLink: !stats.isFile() });
    }
  };
  const visited = E.tryCatch(() => visit(root, ""), problemOf);
  if (files.length > MAX_LISTED) return refuse(TOO_MANY);
  return E.map(() => ({ files, read: readFiles }))(visited);
};

/** macOS writes UTF-8 names without saying so, and PowerShell has written "\" for "/". */
const pathInZip = (name: string): string => {
  const bytes = Buffer.from(name, "latin1");
  const decoded = bytes.toString("latin1") === name && isUtf8(bytes) ? bytes.toString() : name;
  return decoded.normalize().replaceAll("\\", "/").replace(/^\.\//, "");
};

export const zipTree = (bytes: Uint8Array): Result<Tree> => {
  const unzip = (filter: (file: UnzipFileInfo) => boolean): Result<Record<string, Uint8Array>> => {
    try {
      const unzipped = withinTime(UNZIP_SECONDS * 1000, () => unzipSync(bytes, { filter }));
      return unzipped ? E.right(unzipped) : refuse(`not unpacked after ${UNZIP_SECONDS} seconds`);
    } catch (thrown) {
      return refuse(`not a zip that can be read: ${problemOf(thrown).message}`);
    }
  };
  const files: TreeFile[] = [];
  const listed = unzip(({ name, size, originalSize }) => {
    const file = { key: name, path: pathInZip(name), size: Math.max(size, originalSize) };
    if (files.push(file) > MAX_LISTED) throw new Error(TOO_MANY);
    return false;
  });
  const read: Tree["read"] = (wanted) => {
    const keys = new Set(wanted.map(({ key }) => key));
    // Only the first file of a name is taken: it is the one whose size the caller has counted.
    const unzipped = unzip(({ name }) => keys.delete(name));
    return E.map((found: Record<string, Uint8Array>) => wanted.map(({ key }) => found[key]))(
      unzipped,
    );
  };
  return E.map(() => ({ files, read }))(listed);
};
