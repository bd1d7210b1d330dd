/** Loads a module that the user names on the command line. It runs natively, with all of Node. */
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { compileFunction } from "node:vm";
import * as E from "fp-ts/lib/Either.js";
import { transform, type Transform } from "sucrase";
import { isRelative } from "../../model/controllers/javascript/resolve.js";
import { problemOf, refuse, type Result } from "../../model/problem.js";
import { textOf } from "../../model/text.js";
import { systemProblem } from "./failure.js";

const TYPESCRIPT = /\.[cm]?ts$/i;

/** What was thrown, with the line of the module that it came through. */
export const causeIn = (path: string, thrown: unknown): string => {
  const file = realpathSync(path);
  const stack = (E.toError(thrown).stack ?? "").replaceAll(pathToFileURL(file).href, file);
  const [line] = /^\d+/.exec(stack.split(`${file}:`)[1] ?? "") ?? [];
  return `${line === undefined ? "" : `line ${line}: `}${problemOf(thrown).message}`;
};

/** A file as the body of a CommonJS module, on the same lines. It throws if that does not parse. */
const commonJsOf = (file: string): string => {
  const source = textOf(readFileSync(file)).replace(/^#!.*/, "");
  const transforms: Transform[] = TYPESCRIPT.test(file) ? ["typescript", "imports"] : ["imports"];
  try {
    // The block lets a file declare a `module` of its own.
    return `"use strict";{${transform(source, { transforms, disableESTransforms: true }).code}\n}`;
  } catch (thrown) {
    const { message } = problemOf(thrown);
    const [, cause = message, line = "1"] = /^(.*) \((\d+):\d+\)$/s.exec(message) ?? [];
    throw Object.assign(new SyntaxError(cause), { stack: `${file}:${line}` });
  }
};

/** Node 20 cannot import TypeScript, so such a file is compiled and linked here. */
const compiled = (file: string, loaded = new Map<string, { exports: unknown }>()): unknown => {
  const known = loaded.get(file);
  if (known !== undefined) return known.exports;
  const module = { exports: {} };
  loaded.set(file, module);
  const link = (specifier: string): unknown => {
    const path = resolve(dirname(file), specifier);
    const source = [path, path.replace(/js$/, "ts"), `${path}.ts`, `${path}/index.ts`].find(
      (each) => isRelative(specifier) && TYPESCRIPT.test(each) && existsSync(each),
    );
    if (source !== undefined) return compiled(source, loaded);
    return createRequire(file)(specifier);
  };
  const run = compileFunction(commonJsOf(file), ["exports", "require", "module"], {
    filename: file,
  });
  run(module.exports, link, module);
  return module.exports;
};

/** Node gives a syntax error no line, and refuses `export` in a CommonJS package. Ours does both. */
const imported = (file: string): Promise<unknown> =>
  import(pathToFileURL(file).href).catch((thrown: unknown) => {
    if (thrown instanceof SyntaxError && !/JSON|export named/.test(thrown.message))
      return compiled(file);
    throw thrown;
  });

/** The exports of a JavaScript or TypeScript file. */
export const importModule = async (path: string): Promise<Result<unknown>> => {
  const file = E.tryCatch(() => realpathSync(path), systemProblem(path));
  if (E.isLeft(file)) return file;
  if (!/\.[cm]?[jt]s$/i.test(file.right))
    return refuse(`${path}: expected a JavaScript or TypeScript file`);
  try {
    return E.right(TYPESCRIPT.test(file.right) ? compiled(file.right) : await imported(file.right));
  } catch (thrown) {
    const [cause] = causeIn(path, thrown).split("\n");
    return refuse(`${path}: ${cause}`);
  }
};
