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

/** The file that an import means. It may leave out the extension, or write .js for .ts. */
export const resolveImport = (script: Script, from: string, specifier: string): Result<string> => {
  const cannot = `cannot import ${quoted(specifier)}`;
  const path = isRelative(specifier) ? followed(from, specifier) : null;
  if (path === null) return refuse(`${cannot}: a controller imports only from its own folder`);
  const index = path === "" ? "index" : `${path}/index`;
  const endings = [...EXTENSIONS, ".json"];
  const found = [
    path,
    path.replace(/js$/, "ts"),
    ...[path, index].flatMap((stem) => endings.map((ending) => stem + ending)),
  ].find((candidate) => Object.hasOwn(script.files, candidate));
  return found === undefined
    ? refuse(`${cannot}: the controller has no such JavaScript, TypeScript or JSON file`)
    : E.right(found);
};
