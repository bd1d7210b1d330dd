import { symlinkSync } from "node:fs";
import { expect, it } from "vitest";
import { scratch, tickfold } from "../../command.js";
import { inJavaScript, sprint } from "../batch/tasks.js";
import { writeAll } from "../tournament/classes.js";

/** A task's first lines, and what it then depends on besides its sources. */
const OPENINGS = [
  ['export { readFile } from "node:fs/promises";', "reads files itself"],
  ['require("fs");', "reads files itself"],
  ['import "installed";', "imports an installed package"],
  ['require("installed");', "imports an installed package"],
  ['import "linked";', "imports an installed package"],
  ['export { exec } from "child_process";', "imports node:child_process"],
  ["export const load = (name) => import(name);", "imports by a computed name"],
  ["export const load = (name) => require(name);", "imports by a computed name"],
  ["export const { LEVEL } = process.env;", "uses process"],
  ["export const level = process.env.LEVEL, idOf = (process) => process.id;", "uses process"],
  ["export const get = (url) => globalThis.fetch(url);", "uses fetch"],
  ['export { join } from "node:path"; require("assert/strict");', undefined],
  [`export const text = 'process.env, from "fs"';`, undefined],
  ["export const run = (process, fetch) => fetch(process.id);", undefined],
];

it("names what each task depends on besides its sources, and nothing in one that does not", () => {
  const tasks = OPENINGS.map((_, at) => ({ task: `./t${at}.js`, points: 1, seeds: 1 }));
  const folder = writeAll(scratch().folder, {
    ...Object.fromEntries(OPENINGS.map(([lines], at) => [`t${at}.js`, `${lines}\n${sprint()}`])),
    "lab.json": JSON.stringify({ title: "Lab", tasks }),
    "node_modules/installed/index.js": "",
    "workspace/index.js": "",
    "a.js": inJavaScript(1),
  });
  symlinkSync(`${folder}/workspace`, `${folder}/node_modules/linked`, "junction");
  const { status, stderr } = tickfold(["grade", "lab.json", "a.js", "--dry-run"], { cwd: folder });
  expect(status, stderr).toBe(0);
  const told = OPENINGS.map((_, at) => new RegExp(` t${at}\\.js (.*), so every`).exec(stderr)?.[1]);
  expect(told).toEqual(OPENINGS.map(([, input]) => input));
});
