/** A folder as a list of files, each of which can be read when it is wanted. */
import { isUtf8 } from "node:buffer";
import { lstatSync, readdirSync, readFileSync, statSync, type PathLike } from "node:fs";
import { basename, join, sep } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { isClutter, type Listed } from "../../../model/controllers/sources.js";
import { refuse, within, type Result } from "../../../model/problem.js";
import { grouped, quoted } from "../../../model/words.js";
import { systemProblem } from "../../cli/failure.js";

export const MAX_LISTED = 50_000;
export const TOO_MANY = `holds more than ${grouped(MAX_LISTED)} files, which is the limit`;

/** A folder is listed too, with a path that ends in "/". */
export interface TreeFile extends Listed {
  /** A file in a zip has none. */
  readonly onDisk?: string;
  /** It stands for the files of a folder that could not be listed, and `read` says why. */
  readonly isUnlisted?: boolean;
  /** A refusal gives the cause, and calls the file by the name that it is handed. */
  readonly read: (name: string) => Promise<Result<Uint8Array>>;
}

export const refuseLink: TreeFile["read"] = async (name) =>
  refuse(`${quoted(name)} is a link, which is not followed`);

const readFrom =
  (location: PathLike): TreeFile["read"] =>
  async (name) =>
    E.tryCatch(() => readFileSync(location), systemProblem(name));

/** A name that is not UTF-8 shows its odd bytes as a URL does, so that no two become one. */
const nameOf = (bytes: Buffer): string =>
  isUtf8(bytes)
    ? bytes.toString()
    : bytes
        .toString("latin1")
        .replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);

/** The files under `root`. A folder is listed only if `isWanted` takes its path. */
export const listFolder = (
  root: string,
  isWanted: (folder: string) => boolean = () => true,
): Result<TreeFile[]> => {
  const files: TreeFile[] = [];
  const visit = (folder: Buffer, prefix: string): void => {
    for (const bytes of readdirSync(folder, "buffer")) {
      if (files.length > MAX_LISTED) return;
      const location = Buffer.concat([folder, bytes]);
      const stats = lstatSync(location, { throwIfNoEntry: false });
      const [name, onDisk] = [nameOf(bytes), location.toString()];
      const path = prefix + name;
      if (stats?.isDirectory() === false) {
        const isLink = !stats.isFile();
        const read = isLink ? refuseLink : readFrom(location);
        files.push({ path, size: stats.size, onDisk, isLink, read });
      } else if (stats && isWanted(path.normalize())) {
        files.push({ path: `${path}/`, size: 0, onDisk, read: readFrom(location) });
        if (!isClutter(name)) visitSubfolder(location, `${path}/`);
      }
    }
  };
  /** A folder that cannot be listed is its own student's problem, and does not stop the class. */
  const visitSubfolder = (location: Buffer, path: string): void => {
    try {
      visit(Buffer.concat([location, Buffer.from(sep)]), path);
    } catch (thrown) {
      const read = async () => E.left(systemProblem(path)(thrown));
      files.push({ path: `${path}*`, size: 0, isUnlisted: true, read });
    }
  };
  const visited = E.tryCatch(() => visit(Buffer.from(join(root, sep)), ""), systemProblem(root));
  return files.length > MAX_LISTED ? within(root)(refuse(TOO_MANY)) : E.as(visited, files);
};

export interface Tree {
  readonly isFolder: boolean;
  readonly files: readonly TreeFile[];
}

/** A path that the user typed, as a folder's files or as one file. It may be a link. */
export const treeAt = (path: string): Result<Tree> =>
  E.flatMap(
    E.tryCatch(() => statSync(path), systemProblem(path)),
    (stats): Result<Tree> => {
      if (stats.isDirectory())
        return E.map((files: TreeFile[]) => ({ files, isFolder: true }))(listFolder(path));
      const file = { path: basename(path), size: stats.size, onDisk: path, read: readFrom(path) };
      return E.right({ files: [file], isFolder: false });
    },
  );
