/** Compiles a user's module, with all that it imports. Its folder needs nothing installed. */
import { readFileSync, realpathSync, statSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, extname, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { build, type Message, type Plugin } from "esbuild";
import * as E from "fp-ts/lib/Either.js";
import { isObject } from "../../model/codec.js";
import { digest } from "../../model/digest.js";
import { MAX_FILE_BYTES, megabytes } from "../../model/limits.js";
import type { CompiledModule } from "../../model/modules/source.js";
import { problemOf, refuse, type Result } from "../../model/problem.js";
import { textOf, withPlainLineEnds } from "../../model/text.js";
import { systemProblem } from "../cli/failure.js";
import { GLOBALS, refusal, runningTickfold, type Runtime } from "./library.js";

export interface Compilation {
  readonly module: Result<CompiledModule>;
  /** The paths of the user's files that were read, even if one of them was refused. */
  readonly inputs: readonly string[];
}

const IS_SOURCE = /\.[cm]?[jt]s$/i;

/** In Node, a file still finds its neighbours as it would if it had not been compiled. */
const withOwnPlace = (source: string, path: string): string => {
  const values = { url: pathToFileURL(path).href, dirname: dirname(path), filename: path };
  return source.replace(
    /\bimport\.meta\.(url|dirname|filename)\b/g,
    (_, key: keyof typeof values) => JSON.stringify(values[key]),
  );
};

/** Reads the user's files in any encoding that an editor saves, and notes each text by its path. */
const usersFiles = (texts: Map<string, string>, runtime: Runtime): Plugin => ({
  name: "files",
  setup: ({ onLoad }) =>
    onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
      // For Node, only a file that is imported by its path gets here, and the hash must cover it.
      const isPackaged = /[\\/]node_modules[\\/]/.test(path) && texts.size > 0;
      if (isPackaged && runtime === "page") return undefined;
      texts.set(path, "");
      if (statSync(path).size > MAX_FILE_BYTES)
        return refusal(
          `${basename(path)} is larger than the limit of ${megabytes(MAX_FILE_BYTES)}`,
        );
      const text = withPlainLineEnds(textOf(readFileSync(path)));
      texts.set(path, text);
      if (!IS_SOURCE.test(path))
        return { contents: text, loader: /\.json$/i.test(path) ? "json" : "default" };
      const contents = runtime === "node" ? withOwnPlace(text, path) : text;
      return { contents, loader: /ts$/i.test(extname(path)) ? "ts" : "js" };
    }),
});

/** Node loads an installed package by itself. The page needs it in the bundle. */
const packages = (runtime: Runtime): Plugin => ({
  name: "packages",
  setup: ({ onResolve, resolve }) =>
    onResolve({ filter: /^[\w@][^:]|^node:/ }, async ({ path, kind, resolveDir, pluginData }) => {
      if (runtime === "page" && path.startsWith("node:"))
        return refusal(`${path} is part of Node, so the page cannot import it`);
      if (runtime === "node" && path.startsWith("file:")) return { path, external: true };
      if (runtime === "page" || pluginData || isBuiltin(path)) return undefined;
      const found = await resolve(path, { kind, resolveDir, pluginData: true });
      if (found.errors.length > 0) return undefined;
      const isRequired = kind === "require-call";
      return { path: isRequired ? found.path : pathToFileURL(found.path).href, external: true };
    }),
});

/** What a CommonJS file expects to have. */
const nodeBanner = (file: string): string =>
  `const require = process.getBuiltinModule("node:module").createRequire(${JSON.stringify(file)}),` +
  ` __filename = ${JSON.stringify(file)}, __dirname = ${JSON.stringify(dirname(file))};`;

const inWords = (name: string, { text, location, notes }: Message): string => {
  const place = location?.namespace === "" && location.file !== ENTRY ? location : null;
  const meant = notes.find((note) => note.text.startsWith("Did you mean"))?.text.replace(/:$/, "");
  const cause = text.replace(/"tickfold:/g, '"') + (meant === undefined ? "" : `. ${meant}`);
  return `${place === null ? name : `${place.file}, line ${place.line}`}: ${cause}`;
};

const ENTRY = "tickfold:entry";

const bundle = async (
  file: string,
  runtime: Runtime,
  texts: Map<string, string>,
): Promise<CompiledModule> => {
  const [folder, name] = [dirname(file), basename(file)];
  const contents = `export * as exported from ${JSON.stringify(`./${name}`)};
    export { simulations } from "tickfold";`;
  const { outputFiles = [] } = await build({
    stdin: { contents, resolveDir: folder, sourcefile: ENTRY },
    absWorkingDir: folder,
    outfile: "module.js",
    write: false,
    bundle: true,
    format: "esm",
    platform: runtime === "node" ? "node" : "browser",
    target: "es2023",
    conditions: [],
    tsconfigRaw: {},
    sourcemap: "external",
    sourcesContent: false,
    inject: [GLOBALS],
    banner: runtime === "node" ? { js: nodeBanner(file) } : {},
    logLevel: "silent",
    plugins: [runningTickfold(runtime), packages(runtime), usersFiles(texts, runtime)],
  });
  const [map, code] = outputFiles.map(({ text }) => text);
  const sources = [...texts].map(([path, text]) => [
    relative(folder, path).replaceAll("\\", "/"),
    text,
  ]);
  return { name, hash: digest([name, Object.fromEntries(sources)]), code, map };
};

export const compileModule = async (path: string, runtime: Runtime): Promise<Compilation> => {
  const file = E.tryCatch(() => realpathSync(path), systemProblem(path));
  if (E.isLeft(file)) return { module: file, inputs: [] };
  if (!IS_SOURCE.test(file.right) || !statSync(file.right).isFile())
    return { module: refuse(`${path}: expected a JavaScript or TypeScript file`), inputs: [] };
  const texts = new Map<string, string>();
  const module = await bundle(file.right, runtime, texts).then(E.right, (thrown: unknown) =>
    isObject(thrown) && Array.isArray(thrown.errors)
      ? refuse(inWords(basename(path), thrown.errors[0]))
      : E.left(problemOf(thrown)),
  );
  return { module, inputs: [...texts.keys()] };
};
