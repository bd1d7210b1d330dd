/** The only files that Python sees: bytes that we hold, which it can read and never change. */

/** Absolute paths, with "/". A folder exists if a file is in it. */
export type Files = ReadonlyMap<string, Uint8Array>;

/** An open file or folder. `position` counts bytes in the one and names in the other. */
export interface Opened {
  readonly path: string;
  readonly content: Uint8Array | readonly string[];
  position: number;
}

export interface FileSystem {
  workingFolder: string;
  /** By file descriptor. */
  readonly opened: Map<number, Opened>;
  /** The file, or the folder's names, at a path that may start from another folder. */
  find(path: string, from?: string): Opened | undefined;
}

const absolute = (path: string, from: string): string => {
  const parts: string[] = [];
  for (const part of (path.startsWith("/") ? path : `${from}/${path}`).normalize().split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "" && part !== ".") parts.push(part);
  }
  return `/${parts.join("/")}`;
};

export const fileSystemOf = (files: Files): FileSystem => {
  const namesIn = (folder: string): string[] | undefined => {
    const prefix = folder === "/" ? folder : `${folder}/`;
    const inside = [...files.keys()].filter((path) => path.startsWith(prefix));
    const names = new Set(inside.map((path) => path.slice(prefix.length).split("/")[0]));
    return names.size > 0 ? [...names].sort() : undefined;
  };
  const system: FileSystem = {
    workingFolder: "/",
    opened: new Map(),
    find: (given, from = system.workingFolder) => {
      const path = absolute(given, from);
      const content = files.get(path) ?? namesIn(path);
      return content && { path, content, position: 0 };
    },
  };
  return system;
};
