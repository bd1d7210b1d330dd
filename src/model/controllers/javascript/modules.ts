/** A Script's files as modules. The sandbox and Node link them from the same text. */
import * as E from "fp-ts/lib/Either.js";
import { parseJson } from "../../json.js";
import type { Script } from "../../launch.js";
import { problemOf } from "../../problem.js";
import { isRelative, resolveImport } from "./resolve.js";
import { markedCode } from "./marks.js";
import { outlineOf, type Outline } from "./outline.js";
import { parseSource, type Parsed } from "./parse.js";
import { RUNTIME } from "./runtime.js";
import type { Lines, SyntaxProblem } from "./syntax-errors.js";

/** What sets the student's files apart in a stack trace. It also lets one be imported by its path. */
export const ROOT = "controller:/";

export const COMMONJS_PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];

interface Module {
  readonly kind: Parsed["kind"];
  readonly code: string;
  /** The code as the sandbox runs it. */
  readonly marked: string;
  readonly outline?: Outline;
}

/** A Script whose files are each compiled once, when they are first needed. */
export interface Modules {
  readonly script: Script;
  /** In a fixed order, which gives each file its number. */
  readonly paths: readonly string[];
  at(path: string): E.Either<SyntaxProblem, Module>;
}

const compileJson = (text: string): E.Either<SyntaxProblem, Module> => {
  if (E.isRight(E.tryCatch((): unknown => JSON.parse(text), problemOf))) {
    const code = `module.exports = JSON.parse(${JSON.stringify(text)});`;
    return E.right({ kind: "commonjs", code, marked: code });
  }
  const problem = E.toUnion(E.map(() => ({ message: "not JSON" }))(parseJson(text))).message;
  const [, line = "1", message = problem] = /^line (\d+)[^:]*: (.*)/s.exec(problem) ?? [];
  return E.left({ message, line: Number(line), lastLine: Number(line) });
};

export const modulesOf = (script: Script): Modules => {
  const paths = Object.keys(script.files).sort();
  const compile = (path: string): E.Either<SyntaxProblem, Module> =>
    /\.json$/i.test(path)
      ? compileJson(script.files[path])
      : E.map((parsed: Parsed) => ({
          kind: parsed.kind,
          code: parsed.code,
          marked: markedCode(parsed, paths.indexOf(path)),
          outline: outlineOf(parsed.tree),
        }))(parseSource(path, script.files[path]));
  const compiled = new Map<string, E.Either<SyntaxProblem, Module>>();
  const at = (path: string): E.Either<SyntaxProblem, Module> => {
    const module = compiled.get(path) ?? compile(path);
    compiled.set(path, module);
    return module;
  };
  return { script, paths, at };
};

export const outlineAt = (modules: Modules, path: string): Outline | undefined => {
  const module = modules.at(path);
  return E.isRight(module) ? module.right.outline : undefined;
};

export const isEsModule = (modules: Modules, path: string): boolean =>
  E.exists(({ kind }: Module) => kind === "module")(modules.at(path));

/** An error for a script to catch or fail by. Its stack is one frame, which may be a range. */
const errorAt = (error: Error, path: string, { line, lastLine }: Lines): Error =>
  Object.assign(error, { stack: `at ${ROOT}${path}:${line}-${lastLine}` });

/** Throws, as an engine's loader must, if the file does not parse. */
const load = (modules: Modules, path: string): Module => {
  const module = modules.at(path);
  if (E.isRight(module)) return module.right;
  throw errorAt(new SyntaxError(module.left.message), path, module.left);
};

/** The path that a specifier means. Throws, as an engine's loader must, if there is none. */
export const locate = (modules: Modules, from: string, specifier: string): string => {
  const named = specifier.startsWith(ROOT) && specifier.slice(ROOT.length);
  if (named !== false && modules.paths.includes(named)) return named;
  const path = resolveImport(modules.script, from, specifier);
  if (E.isRight(path)) return path.right;
  const error = new Error(path.left.message);
  const { dependencies = [] } = (modules.paths.includes(from) && outlineAt(modules, from)) || {};
  const where = dependencies.find((each) => each.specifier === specifier);
  throw where ? errorAt(error, from, where) : Object.assign(error, { stack: "" });
};

/** The files that CommonJS code reaches through `require`, itself included. */
const reachedFrom = (modules: Modules, start: string, onlyPassedOn: boolean): string[] => {
  const reached = new Set([start]);
  for (const from of reached) {
    if (isEsModule(modules, from)) continue;
    for (const { specifier, isPassedOn } of outlineAt(modules, from)?.dependencies ?? []) {
      if (!isRelative(specifier) || isPassedOn === undefined) continue;
      const path = resolveImport(modules.script, from, specifier);
      if (E.isRight(path) && (isPassedOn || !onlyPassedOn)) reached.add(path.right);
    }
  }
  return [...reached];
};

/**
 * The ES module that stands for a CommonJS or JSON file. `require` cannot wait, so any ES module
 * that the file may require is loaded first.
 */
const facadeOf = (modules: Modules, path: string): string => {
  const text = JSON.stringify;
  const required = reachedFrom(modules, path, false).filter((each) => isEsModule(modules, each));
  const names = new Set(
    reachedFrom(modules, path, true).flatMap((each) => outlineAt(modules, each)?.exported ?? []),
  );
  names.delete("default");
  return [
    ...required.map(
      (each, at) =>
        `import * as m${at} from ${text(ROOT + each)}; ${RUNTIME}.provide(${text(each)}, m${at});`,
    ),
    `const all = ${RUNTIME}.require(${text(path)}); export default all;`,
    ...[...names].map(
      (name, at) => `const e${at} = all?.[${text(name)}]; export { e${at} as ${text(name)} };`,
    ),
  ].join(" ");
};

/** What an `import` of this file gets. */
export const esModuleText = (modules: Modules, path: string, form: "code" | "marked"): string => {
  const { kind, [form]: code } = load(modules, path);
  if (kind === "commonjs") return facadeOf(modules, path);
  const meta = `${RUNTIME}.fillMeta(import.meta, ${JSON.stringify(path)});`;
  return code.includes("import.meta") ? meta + code : code;
};

/** The body of the function that a `require` of this file calls. */
export const commonJsBody = (modules: Modules, path: string, form: "code" | "marked"): string => {
  if (load(modules, path).kind === "commonjs") return load(modules, path)[form];
  const message = `require cannot load the ES module ${path} by a computed name; use import`;
  throw Object.assign(new Error(message), { stack: "" });
};

/** That function, as the sandbox compiles it. */
export const commonJsFunction = (modules: Modules, path: string): string =>
  `(function(${COMMONJS_PARAMETERS.join()}){${commonJsBody(modules, path, "marked")}\n})`;
