/** Which of a Script's files an import names. */
import * as E from "fp-ts/lib/Either.js";
import type { Script } from "../../launch.js";
import { refuse, type Result } from "../../problem.js";
import { quoted } from "../../words.js";
import { EXTENSIONS } from "../sources.js";

/** The path that a relative specifier names, or null if it leaves the controller's folder. */
const followed = (from: string, specifier: string): string | null => {
  const parts = from.split("/").slice(0, -1);
  for (const part of specifier.normalize().split("/")) {
    if (part === ".." && parts.pop() === undefined) return null;
    if (!["", ".", ".."].includes(part)) parts.push(part);
  }
  return parts.join("/");
};

export const isRelative = (specifier: string): boolean => /^\.\.?(\/|$)/.test(specifier);

/** The paths that an import may mean, in order. It may leave out the extension, or write .js for .ts. */
export const pathsFor = (from: string, specifier: string): string[] => {
  const path = isRelative(specifier) ? followed(from, specifier) : null;
  if (path === null) return [];
  const index = path === "" ? "index" : `${path}/index`;
  const endings = [...EXTENSIONS, ".json"];
  return [
    path,
    path.replace(/js$/, "ts"),
    ...[path, index].flatMap((stem) => endings.map((ending) => stem + ending)),
  ];
};

/** Gives the first of some wanted paths that is among `paths` if capitals are ignored. */
export const caselessFinder = (
  paths: readonly string[],
): ((wanted: readonly string[]) => string | undefined) => {
  const byLowerCase = new Map(paths.map((path) => [path.toLowerCase(), path]));
  return (wanted) => wanted.flatMap((path) => byLowerCase.get(path.toLowerCase()) ?? []).at(0);
};

const FILE_MODULES = /^(node:)?(fs|fs\/promises|path)$/;

export const resolveImport = (script: Script, from: string, specifier: string): Result<string> => {
  const wanted = pathsFor(from, specifier);
  const found = wanted.find((path) => Object.hasOwn(script.files, path));
  if (found !== undefined) return E.right(found);
  const cannot = (cause: string) => refuse(`cannot import ${quoted(specifier)}: ${cause}`);
  const hint = FILE_MODULES.test(specifier)
    ? '; to read data, import or require a JSON file, as "./data.json"'
    : "";
  if (wanted.length === 0) return cannot(`a controller imports only from its own folder${hint}`);
  const near = caselessFinder(Object.keys(script.files))(wanted);
  return near === undefined
    ? cannot("the controller has no such JavaScript, TypeScript or JSON file")
    : cannot(`capitals count in a file's name; did you mean ${quoted(near)}?`);
};
