/** A Script's files as CommonJS modules, which the sandbox and Node link in the same way. */
import * as E from "fp-ts/lib/Either.js";
import { transform } from "sucrase";
import type { Script } from "../launch.js";
import { problemOf, refuse, type Result } from "../problem.js";
import { quoted } from "../words.js";
import { EXTENSIONS } from "./sources.js";

/** The names that a module's code is given, in the order that the runtime passes them. */
export const MODULE_PARAMETERS = ["exports", "require", "module", "console", "Math"];

/** A file that does not parse becomes one that throws on that line, like any other mistake. */
const throwing =
  (source: string) =>
  (thrown: unknown): string => {
    const { message } = problemOf(thrown);
    const [, cause = message, line = "1"] = /^(.*) \((\d+):\d+\)$/s.exec(message) ?? [];
    // What is left open is only missed at the end of the file, which may be past its last line.
    const last = source.trimEnd().split("\n").length;
    const hint = Number(line) > last ? "; the file ends with something left open" : "";
    const error = `throw new SyntaxError(${JSON.stringify(cause + hint)});`;
    return "\n".repeat(Math.min(Number(line), last) - 1) + error;
  };

/** The body of a module's function. Every line stays where the student wrote it. */
export const moduleBody = (path: string, source: string): string => {
  const compile = (): string =>
    transform(source.replace(/^#!.*/, ""), {
      transforms: /ts$/i.test(path) ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    }).code;
  // The block lets a student declare a `module` or a `console` of their own.
  return `"use strict";{${E.toUnion(E.tryCatch(compile, throwing(source)))}\n}`;
};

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
  const found = [
    path,
    path.replace(/js$/, "ts"),
    ...[path, index].flatMap((stem) => EXTENSIONS.map((extension) => stem + extension)),
  ].find((candidate) => Object.hasOwn(script.files, candidate));
  if (found !== undefined) return E.right(found);
  return refuse(
    script.entry.startsWith("index.") || Object.keys(script.files).length > 1
      ? `${cannot}: the folder has no such JavaScript or TypeScript file`
      : `${cannot}: a controller of several files is a folder with an index.js or index.ts`,
  );
};
