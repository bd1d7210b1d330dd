/** The architecture is only kept if the linter really objects, so it is run on code that breaks it. */
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { writeFiles } from "./package/project.js";

const [LAYERS, SAME_BITS] = ["tickfold(layers)", "tickfold(same-bits)"];
const GLOBALS = "eslint(no-restricted-globals)";
const PURE = ["model", "update", "view"];

const importing = (specifier) => `import { a } from "${specifier}"; export const b = a;`;
const using = (expression) => `export const f = (x: number): unknown => [x, ${expression}];`;

/** The folder in src, the code, and the rule that objects to it, if any. */
const CASES = [
  ["model", importing("../update/a.js"), LAYERS],
  ["model", importing("../view/a.js"), LAYERS],
  ["update", importing("../view/a.js"), LAYERS],
  ["view", importing("../update/a.js"), LAYERS],
  ["update", importing("../model/a.js")],
  ["view", importing("../model/a.js")],
  ...PURE.map((layer) => ["effects", importing(`../${layer}/a.js`)]),
  ...[...PURE, "effects"].map((layer) => [layer, importing("../simulations.js"), LAYERS]),

  ["view", 'export * from "../update/a.js";', LAYERS],
  ["view", 'export { a } from "../update/a.js";', LAYERS],
  ["view", 'export type { A } from "../update/a.js";', LAYERS],
  ["view", 'export type A = import("../update/a.js").A;', LAYERS],
  ["view", using('import("../update/a.js")'), LAYERS],

  ["model/cars", importing("../arena/a.js"), LAYERS],
  ["view/cars", importing("../../model/arena/a.js"), LAYERS],
  ["effects/cars", importing("../../update/arena/a.js"), LAYERS],
  ["view/workbench", importing("../../model/arena/a.js"), LAYERS],
  ["effects", importing("./arena/a.js"), LAYERS],
  ["view/cars", importing("../../model/cars/a.js")],
  [".", importing("./update/arena/a.js")],

  ...PURE.flatMap((layer) => [
    [layer, importing("../effects/a.js"), LAYERS],
    ...["rxjs", "rxjs/operators", "node:fs", "fs", "fast-check", "snabbdom"].map((name) => [
      layer,
      importing(name),
      LAYERS,
    ]),
    ...["Date.now()", "performance.now()", "document.title", "globalThis", "process.pid"].map(
      (code) => [layer, using(code), GLOBALS],
    ),
    ...["Math.random()", "Math.sin(x)", "Math.hypot(x, x)", "x ** 3", "(x **= 3)"].map((code) => [
      layer,
      using(code),
      SAME_BITS,
    ]),
  ]),
  ["model", "export const M = Math;", SAME_BITS],
  ["model", "export const { sin } = Math;", SAME_BITS],
  ["model", "const abs = 'sin'; export const y = Math[abs](1);", SAME_BITS],
  ["model", using("Math.sqrt(x) * Math.PI")],
  ["view", 'export type { VNode } from "snabbdom";'],
  ["view", importing("snabbdom/build/h.js")],
  ["effects", importing("rxjs")],
  ["effects", using("Date.now() + Math.random() ** 2")],
];

const fileOf = (index) => join("src", CASES[index][0], `case${index}.ts`);

let objections;

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "tickfold-lint-"));
  for (const file of [".oxlintrc.json", "scripts/lint-rules.js", "package.json"])
    cpSync(file, join(folder, file));
  writeFiles(folder, {
    ...Object.fromEntries(CASES.map(([, code], index) => [fileOf(index), code])),
    "src/arena.ts": importing("./model/arena/a.js"),
    "src/cars.ts": importing("./model/cars/a.js"),
    "src/model/arena/a.ts": "export const a = 1;",
    "src/model/egg.ts": importing("./hen.js"),
    "src/model/hen.ts": importing("./egg.js"),
  });
  const oxlint = [resolve("node_modules/oxlint/bin/oxlint"), "--format", "json", "src"];
  const { stdout } = spawnSync(process.execPath, oxlint, { cwd: folder, encoding: "utf8" });
  rmSync(folder, { recursive: true });
  const { diagnostics } = JSON.parse(stdout);
  objections = (file) =>
    diagnostics.filter(({ filename }) => join(filename) === join(file)).map(({ code }) => code);
});

for (const [index, [folder, code, rule]] of CASES.entries())
  it(`${rule ? "refuses" : "allows"} in ${folder}: ${code}`, () => {
    expect(objections(fileOf(index))).toEqual(rule ? [rule] : []);
  });

it("refuses a cycle of imports", () => {
  expect(objections("src/model/egg.ts")).toEqual(["import(no-cycle)"]);
});
