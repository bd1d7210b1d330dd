/** A user's module, as people lay it out and save it. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { MAX_FILE_BYTES } from "../../../src/model/limits.js";
import { refusalOf, scratch, serve, tickfold, tickfoldJson } from "../../command.js";
import { writeFiles } from "../../package/project.js";

const counter = (step, head = 'import { sketch } from "tickfold";') =>
  `${head}\nexport default sketch({ init: 0, onTick: (n) => n + ${step}, draw: () => [] });`;
const WITH_STEP = (from) => `import { step } from "${from}";\n${counter("step")}`;

const folderWith = (files) => {
  const { folder } = scratch();
  writeFiles(folder, files);
  return folder;
};

describe("a module", () => {
  it.each([
    [
      "TypeScript named as .js",
      { "a.ts": WITH_STEP("./b.js"), "b.ts": "export const step: number = 2" },
    ],
    ["a folder's index", { "a.js": WITH_STEP("./lib"), "lib/index.ts": "export const step = 2" }],
    ["JSON with a BOM", { "a.mjs": WITH_STEP("./b.json"), "b.json": '\ufeff{ "step": 2 }' }],
    [
      "top-level await",
      { "a.ts": counter("step", 'import { sketch } from "tickfold"; const step = await 2;') },
    ],
    ["a CommonJS package", { "a.js": counter(2), "package.json": '{ "type": "commonjs" }' }],
    [
      "a broken tsconfig",
      { "a.ts": `#!/usr/bin/env node\r\n${counter(2)}\r\n`, "tsconfig.json": "{" },
    ],
    [
      "require",
      {
        "a.cjs": counter(2, 'const { sketch } = require("tickfold");').replace(
          "export default",
          "module.exports =",
        ),
      },
    ],
    [
      "an installed package, and another Tickfold",
      {
        "a.js": WITH_STEP("steps"),
        "node_modules/steps/index.js": "exports.step = 2;",
        "node_modules/tickfold/index.js": "throw 1;",
      },
    ],
    [
      "a file that it reads by itself",
      {
        "a.js": WITH_STEP("./lib/b.js"),
        "lib/b.js": `import { readFileSync } from "node:fs";
          export const step = Number(readFileSync(new URL("step.txt", import.meta.url)));`,
        "lib/step.txt": "2",
      },
    ],
  ])("runs with %s", (_, files) => {
    const path = join(folderWith(files), Object.keys(files)[0]);
    expect(tickfoldJson(["run", path, "--ticks", 3]).world.state).toBe(6);
  });

  it("runs as PowerShell saves it", () => {
    const path = scratch().file("mon jeu é.js", Buffer.from(`\ufeff${counter(2)}`, "utf16le"));
    expect(tickfoldJson(["run", path, "--ticks", 3]).world.state).toBe(6);
  });

  it.each([
    [{ "a.js": "export const x = 1;" }, "a.js: it exports nothing made with sketch"],
    [{ "a.js": WITH_STEP("./gone.js") }, 'a.js, line 1: Could not resolve "./gone.js"'],
    [
      { "a.js": counter(1, 'import { skech } from "tickfold"; skech;') },
      /line 1: .*"skech"\. Did you mean .*"sketch"/,
    ],
    [{ "a.js": counter(1, 'import "tickfold/arna";') }, 'did you mean "tickfold/arena"?'],
    [
      { "a.js": WITH_STEP("./x/b.js"), "x/b.js": "\nexport const step = nope;" },
      "x/b.js, line 2: nope is not defined",
    ],
    [{ "a.txt": "" }, "a.txt: expected a JavaScript or TypeScript file"],
  ])("is refused with its place: %j", (files, refusal) => {
    expect(refusalOf(["run", Object.keys(files)[0]], { cwd: folderWith(files) })).toMatch(refusal);
  });

  it("may be as large as the limit, and no larger", () => {
    const { file } = scratch();
    const ofSize = (size) => file("a.js", counter(2).padEnd(size));
    expect(tickfold(["run", ofSize(MAX_FILE_BYTES), "--ticks", 1]).status).toBe(0);
    expect(refusalOf(["run", ofSize(MAX_FILE_BYTES + 1)])).toContain(
      "larger than the limit of 32 MB",
    );
  });

  it("is refused at the tick that its World stops fitting its codec, and what was recorded opens", () => {
    const source = readFileSync("docs/examples/thermostat.js", "utf8");
    const cwd = folderWith({
      "a.js": source.replace("tick: c.integer(0)", "tick: c.integer(0, 6)"),
    });
    expect(refusalOf(["run", "a.js", "--record", "r.jsonl"], { cwd })).toMatch(
      /at tick 7: update gave a World that does not fit its codec: tick: expected/,
    );
    expect(tickfoldJson(["replay", "r.jsonl", "--simulation", "a.js"], { cwd }).ticks).toBe(6);
  });
});

describe("play", () => {
  const files = {
    "a.js": WITH_STEP("./b.js"),
    "b.js": "export const step = 271828;",
    "secret.js": "export const key = 314159;",
  };

  it("serves the module and what it imports, and no other file", async () => {
    const cwd = folderWith(files);
    const { address } = await serve(["play", "a.js"], { cwd });
    const launch = await (await fetch(new URL("launch.json", address))).text();
    const code = await (
      await fetch(new URL(`module-${JSON.parse(launch).source.hash}.js`, address))
    ).text();
    expect(code).toContain("271828");
    expect(launch + code).not.toMatch(/314159|tickfold é/);
    for (const path of [
      "secret.js",
      "a.js",
      "library/../secret.js",
      encodeURIComponent(join(cwd, "secret.js")),
    ])
      expect((await fetch(address + path)).status).toBe(404);
  });

  it("follows an import that is broken, then missing, then there", async () => {
    const cwd = folderWith(files);
    const { address, output } = await serve(["play", "a.js"], { cwd });
    const until = (expected) =>
      vi.waitFor(
        async () =>
          expect(await (await fetch(new URL("launch.json", address))).text()).toMatch(expected),
        20_000,
      );
    writeFileSync(join(cwd, "b.js"), "export const step = ;");
    await until(/271828.*"problem":"b\.js, line 1: Unexpected/);
    expect(output.stderr).toContain("tickfold: b.js, line 1");
    writeFileSync(join(cwd, "b.js"), 'export { step } from "./c.js";');
    await until(/"problem":"b\.js, line 1: Could not resolve/);
    writeFileSync(join(cwd, "c.js"), "export const step = 161803;");
    await until(/^(?!.*"problem").*161803/);
  });

  it("refuses a module that needs Node, and a ghost of another simulation", () => {
    const cwd = folderWith({ "a.js": `import { EOL } from "node:os";\n${counter("EOL.length")}` });
    expect(refusalOf(["play", "a.js"], { cwd })).toContain("a.js, line 1: node:os is part of Node");
    const [lander, cars] = ["lander", "cars"].map((id) => resolve(`tests/recordings/${id}.jsonl`));
    expect(refusalOf(["play", lander, "--ghost", cars])).toContain(
      "is a run of cars, not of lander",
    );
  });
});

it("publishes over its own site, and over nothing else", () => {
  const cwd = folderWith({ "a.js": counter(1), "mine/notes.txt": "" });
  const modules = () => readdirSync(join(cwd, "site")).filter((name) => name.startsWith("module-"));
  expect(refusalOf(["publish", "a.js", "--out", "mine"], { cwd })).toContain(
    "it holds other files",
  );
  tickfold(["publish", "a.js", "--out", "site"], { cwd });
  const [first] = modules();
  writeFiles(cwd, { "a.js": counter(2), "site/CNAME": "" });
  expect(tickfold(["publish", "a.js", "--out", "site"], { cwd }).status).toBe(0);
  expect(modules()).toEqual([expect.not.stringContaining(first)]);
  expect(existsSync(join(cwd, "site/CNAME"))).toBe(true);
});
