// Vite plugins that keep out of the app's first load what play does not need.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { minify } from "terser";

/** Builds the app with a module's source changed. */
const editing = (id, edit) => ({
  name: `edit ${id.source}`,
  apply: "build",
  enforce: "pre",
  transform: { filter: { id }, handler: edit },
});

const replacing = (id, code) => editing(id, () => code);

/** Each of stdlib's many CommonJS files would get a wrapper. As ES modules, they melt together. */
const stdlibAsModules = editing(/node_modules\/@stdlib\/.*\.js$/, (code) =>
  code
    .replace(/^var (\w+) = require\( ('.*') \);/gm, "import $1 from $2;")
    .replace(/^var (\w+) = require\( ('.*') \)(\.\w+);/gm, "import $1$$ from $2; var $1 = $1$$$3;")
    .replace(/^module\.exports =/m, "export default"),
);

/** A starter's text: a template that defines `act` or opens a Python file, with nothing interpolated. */
const STARTER =
  /(?<=[=(,]\s*)`(?=[^`]*(?:(?:function|def) act\(|TYPE_CHECKING|__future__))(?:[^`\\$]|\\.|\$(?!\{))*`/gs;
const nameOfStarter = (text) => `"@${createHash("sha256").update(text).digest("hex").slice(0, 6)}"`;

/** The tasks are fetched on demand as they are. */
const WITH_STARTERS = /src\/(update\/(?!.*tasks).*|model\/twin-starters)\.ts$/;

/** Moves the starters' texts to the Code panel's code, which finds each by the name left behind. */
const movedStarters = () => {
  const texts = readdirSync("src", { recursive: true, encoding: "utf8" })
    .map((file) => `src/${file.replaceAll("\\", "/")}`)
    .filter((path) => WITH_STARTERS.test(path))
    .flatMap((path) => readFileSync(path, "utf8").match(STARTER) ?? [])
    .map((text) => `[${nameOfStarter(text)}, ${text}]`);
  return [
    replacing(
      /workbench\/moved-starters\.ts$/,
      `export const MOVED_STARTERS = new Map([${texts.join()}]);`,
    ),
    editing(WITH_STARTERS, (code) => code.replace(STARTER, nameOfStarter)),
  ];
};

const LEFT_OUT = [
  // io-ts does not mark its classes and stock codecs as pure, so the unused ones would all stay.
  editing(/io-ts\/es6\/index\.js$/, (code) =>
    code
      .replaceAll("/** @class */", "/* @__PURE__ */")
      .replace(/^(export var \w+ = )(?=new |brand\(|refinement\()/gm, "$1/* @__PURE__ */ "),
  ),
  // This serves only the scheduler argument of `from`, `of` and `merge`, which RxJS deprecates.
  replacing(
    /rxjs\/src\/internal\/scheduled\/scheduled\.ts$/,
    'export const scheduled = () => { throw new Error("use observeOn"); };',
  ),
  // This serves only RxJS's deprecated synchronous error handling, which is off.
  replacing(
    /rxjs\/src\/internal\/util\/errorContext\.ts$/,
    "export const errorContext = (run) => run(); export const captureError = () => {};",
  ),
  // Snabbdom's fragments are an experiment that we leave off.
  editing(/snabbdom\/build\/(htmldomapi|init)\.js$/, (code) =>
    code.replace(/(?<![.\w]|function )isDocumentFragment\([\w, ]+\)/g, "false"),
  ),
  // The page gives RxJS no ReadableStream, and nothing that it cannot subscribe to.
  editing(/rxjs\/src\/internal\/observable\/innerFrom\.ts$/, (code) =>
    code
      .replace("isReadableStreamLike(input)", "false")
      .replace("createInvalidObservableTypeError(input)", 'new TypeError("not an observable")'),
  ),
  // A simulation needs no file but its own and the page's, so there is nothing to preload.
  replacing(/vite\/preload-helper/, "export const __vitePreload = (load) => load();"),
  // The app has only our own simulations, whose parts the compiler and the tests have checked.
  replacing(
    /src\/model\/contract\.ts$/,
    'export { right as checkParts, right as checkTaskParts } from "fp-ts/lib/Either.js";',
  ),
  // Only a learner looks at a seat as numbers.
  replacing(/src\/update\/\w+\/learning\.ts$/, "export const learning = {};"),
  // Only the bug search and the testing kit look at invariants.
  replacing(/src\/\w+\/\w+\/invariants\.ts$/, "export const invariants = {};"),
];

/** Terser takes half a kilobyte more off the page's own file. On all the others it would be too slow. */
const secondMinifier = {
  name: "second-minifier",
  apply: "build",
  generateBundle: async (_, files) => {
    for (const file of Object.values(files))
      if (file.type === "chunk" && file.name === "index")
        file.code = (await minify(file.code, { module: true, compress: { passes: 2 } })).code;
  },
};

export const FIRST_LOAD_SAVINGS = [
  stdlibAsModules,
  ...LEFT_OUT,
  ...movedStarters(),
  secondMinifier,
];
