// Makes the sandbox's engines: QuickJS and CPython, each with a meter. Their files lie beside the
// source that loads them, so that the tests and the bundlers all find them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.js";
import { metered } from "./meter.js";

const inProject = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const ours = (path) => inProject(`src/effects/controllers/${path}`);
const stock = (name) => readFileSync(createRequire(import.meta.url).resolve(name));

const MADE = {
  quickjs: ours("javascript/quickjs.wasm"),
  python: ours("python/python.wasm"),
  image: ours("python/python-image.bin"),
  library: ours("python/python-library.zip"),
};

/** The files that must lie beside any bundle of the sandbox. */
export const ENGINE_FILES = Object.values(MADE);
/** And those beside the command line, for `--trust`. */
export const NATIVE_PYTHON_FILES = ["python/runtime.py", "python/native.py"].map(ours);

const CACHE = inProject("node_modules/.cache/tickfold");

const make = async (starter, sources) => {
  const python = metered(stock("pyodide/pyodide.asm.wasm"), {
    alarm: "_Py_CheckEmscriptenSignals_Helper",
    interpreter: "_PyEval_EvalFrameDefault",
  });
  const library = stock("pyodide/python_stdlib.zip");
  const { memoryImage } = await import(pathToFileURL(starter).href);
  const image = await memoryImage(await WebAssembly.compile(python), library, sources);
  const quickjs = metered(stock("quickjs-wasi/quickjs.wasm"), { alarm: "host_interrupt" });
  return { quickjs, python, library, image: gzipSync(image) };
};

/** Starting Python takes seconds, so nothing is made again unless what it is made from has changed. */
export const buildEngines = async () => {
  mkdirSync(CACHE, { recursive: true });
  const [starter, stampFile] = [join(CACHE, "image.mjs"), join(CACHE, "stamp")];
  await bundle({ input: ours("python/image.ts"), platform: "node" }, { file: starter });
  const sources = Object.fromEntries(
    ["runtime.py", "sandboxed.py"].map((name) => [name, readFileSync(ours(`python/${name}`))]),
  );
  const recipe = [
    starter,
    ...["meter.js", "engine.js"].map((name) => inProject(`scripts/${name}`)),
  ];
  const versions = ["pyodide", "quickjs-wasi"].map((name) =>
    inProject(`node_modules/${name}/package.json`),
  );
  const inputs = [
    ...[...recipe, ...versions].map((path) => readFileSync(path)),
    ...Object.values(sources),
  ];
  const stamp = createHash("sha256").update(Buffer.concat(inputs)).digest("hex");
  if ([stampFile, ...ENGINE_FILES].every(existsSync) && readFileSync(stampFile, "utf8") === stamp)
    return;

  for (const [name, bytes] of Object.entries(await make(starter, sources)))
    writeFileSync(MADE[name], bytes);
  writeFileSync(stampFile, stamp);
};

export default buildEngines;
