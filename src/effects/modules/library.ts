/** What `tickfold` and `Math.random` mean inside a user's module. */
import { readFileSync } from "node:fs";
import type { OnLoadResult, OnResolveResult, Plugin } from "esbuild";
import { unknownName } from "../../model/words.js";
import { urlInPackage } from "../cli/package-paths.js";

/** Where a compiled module will run. */
export type Runtime = "node" | "page";

const NOT_IN_PAGE = ["tickfold/testing", "tickfold/browser"];

/** The name of each entry point's file, by what it is imported as. */
const entryPoints = (): ReadonlyMap<string, string> => {
  const { exports } = JSON.parse(readFileSync(urlInPackage("package.json"), "utf8"));
  const subpaths = Object.keys(exports).filter((path) => !path.endsWith(".json"));
  return new Map(subpaths.map((path) => [`tickfold${path.slice(1)}`, path.slice(2) || "index"]));
};

/** The name of the module that takes the place of some globals. */
export const GLOBALS = "tickfold:globals";

/** Chance and the clock cannot be replayed, and engines differ in the last bit of these functions. */
const GLOBALS_SOURCE = `
import { atan2, cos, hypot, sin } from "tickfold";
const refusal = (why) => () => { throw new Error(why); };
const random = refusal("Math.random gives other numbers in each replay; use the seeded dice, as in dice.between(0, 1)");
const clock = (name) => refusal(name + " gives another time in each replay; count ticks");
const now = /* @__PURE__ */ clock("Date.now");
const preciseNow = /* @__PURE__ */ clock("performance.now");
const hypotOfAll = (...sides) => sides.reduce((sum, side) => hypot(sum, side), 0);
const maths = /* @__PURE__ */ (() =>
  Object.setPrototypeOf({ random, sin, cos, atan2, hypot: hypotOfAll }, globalThis.Math))();
const dates = /* @__PURE__ */ (() => new Proxy(globalThis.Date, {
  apply: clock("Date()"),
  construct: (...made) => (made[1].length > 0 ? Reflect.construct(...made) : clock("new Date()")()),
  get: (date, name) => (name === "now" ? now : date[name]),
}))();
export { maths as Math, dates as Date, preciseNow as "performance.now" };`;

/** The compiler puts this at the import that asked. */
export const refusal = (text: string): OnLoadResult & OnResolveResult => ({ errors: [{ text }] });

/** Each export is listed by name, so that the compiler catches a misspelt import. */
const loadEntryPoint = async (specifier: string, runtime: Runtime): Promise<OnLoadResult> => {
  const files = entryPoints();
  const file = files.get(specifier);
  if (file === undefined) return refusal(unknownName("import", specifier, [...files.keys()]));
  if (runtime === "page" && NOT_IN_PAGE.includes(specifier))
    return refusal(`${specifier} cannot be used in the page; import it from a file of its own`);
  const { href } = urlInPackage(`dist/lib/${file}.js`);
  const names = Object.keys(await import(href));
  const address = runtime === "node" ? href : `./library/${file}.js`;
  return { contents: `export { ${names.join()} } from ${JSON.stringify(address)};` };
};

/** Resolves `tickfold` and `tickfold/…` to the Tickfold that is running. */
export const runningTickfold = (runtime: Runtime): Plugin => ({
  name: "tickfold",
  setup: (build) => {
    const namespace = "tickfold";
    build.onResolve({ filter: /^tickfold([/:]|$)/ }, ({ path }) => ({ path, namespace }));
    build.onResolve({ filter: /./, namespace }, ({ path }) => ({ path, external: true }));
    build.onLoad({ filter: /./, namespace }, ({ path }) =>
      path === GLOBALS ? { contents: GLOBALS_SOURCE } : loadEntryPoint(path, runtime),
    );
  },
});
