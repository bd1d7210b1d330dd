// The type checker is run once, on a copy of the source with mistakes in it.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";

/** What is wrong, the file, the right text, the wrong text, and the file that is blamed if another. */
const EDITS = [
  ["a misspelt message", "view/workbench/panels.ts", 'type: "panel"', 'type: "pannel"'],
  ["an unknown button", "view/workbench/stage.ts", '"zoomOut"', '"zoomAway"'],
  [
    "a field of the wrong type",
    "view/workbench/inspector.ts",
    '"seek", tick }',
    '"seek", tick: "0" }',
  ],
  [
    "a wrong message under emit",
    "view/workbench/modal.ts",
    '() => press("closeDialog")',
    '() => ({ type: "close" })',
  ],
  ["a simulation's nodes that are not embedded", "view/workbench/status.ts", ".map(embed)", ""],
  [
    "a message with no case",
    "model/workbench/messages.ts",
    "| Touch",
    '| Touch | { type: "new" }',
    "update/workbench/update.ts",
  ],
  [
    "an intent with no case",
    "model/intent.ts",
    "  | Input",
    '| Input | { type: "new" }',
    "update/workbench/intents.ts",
  ],
  [
    "a command with no case",
    "model/workbench/commands.ts",
    "type Command =",
    'type Command = | { type: "new" }',
    "effects/browser/commands.ts",
  ],
  [
    "an on-demand command with no case",
    "model/workbench/commands.ts",
    "type OnDemandCommand =",
    'type OnDemandCommand = | { type: "later" }',
    "effects/browser/on-demand-commands.ts",
  ],
  [
    "a panel with no view",
    "model/workbench/panels.ts",
    '"runs"]',
    '"runs", "new"]',
    "view/workbench/on-demand.ts",
  ],
  ["a misspelt intent", "view/goofballs/status.ts", 'type: "amend"', 'type: "ammend"'],
  ["a misspelt ui event", "view/labyrinth/tray.ts", 'type: "turn"', 'type: "trun"'],
].map(([name, file, right, wrong, blamed = file]) => ({ name, file, right, wrong, blamed }));

const simulationWith = (parts) => `
  import { accept, codec, defineSimulation, h, svg, widgets } from "./index.js";
  import type { Intent, UiProgram, VNode } from "./index.js";
  export type Used = [typeof h, typeof widgets, Intent, VNode];
  export const ui: UiProgram<number, boolean, "toggle"> = { init: false, update: (on) => [!on] };
  export const mine = defineSimulation({
    id: "mine",
    fields: {},
    World: codec.number(),
    init: () => accept(0),
    update: (world) => world,
    bounds: () => ({ x: 0, y: 0, width: 1, height: 1 }),
    view: (): VNode => svg("g", {}, [svg("circle", { r: 1 }), false]),
    ${parts}
  });`;
const panelWith = (message) =>
  `panel: () => [widgets.section("A", [widgets.row(["b", widgets.button("c", ${message})])])]`;

/** What a user writes, and whether it should compile. */
const USERS = [
  ["an input", panelWith('{ type: "button", button: "fire" }'), true],
  ["its own event", `${panelWith('{ type: "ui", event: "toggle" }')}, ui`, true],
  [
    "a press, from a plain VNode",
    'panel: (): VNode[] => [widgets.button("a", { type: "press", button: "step" })]',
    true,
  ],
  [
    "a key, from h",
    'panel: () => [h("input", { emit: { input: ({ value }) => ({ type: "key", key: value, down: true }) } })]',
    true,
  ],
  ["a misspelt type", panelWith('{ type: "buton", button: "fire" }'), false],
  ["one of the workbench's own messages", panelWith('{ type: "seek", tick: 0 }'), false],
  [
    "an event that its ui does not take",
    `${panelWith('{ type: "ui", event: "togle" }')}, ui`,
    false,
  ],
  ["an event with no ui to take it", panelWith('{ type: "ui", event: "toggle" }'), false],
  [
    "a number from a table's cell",
    'panel: () => [widgets.table(["a"], [[widgets.button("b", 1)]])]',
    false,
  ],
].map(([name, parts, compiles], index) => ({ name, parts, compiles, file: `user-${index}.ts` }));

const folder = mkdtempSync(join(tmpdir(), "tickfold-types-"));
const inCopy = (file) => join(folder, "src", file);
let blamed;

beforeAll(() => {
  for (const path of ["src", "tsconfig.json", "package.json"])
    cpSync(path, join(folder, path), { recursive: true });
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  for (const { file, right, wrong } of EDITS) {
    const text = readFileSync(inCopy(file), "utf8");
    if (!text.includes(right)) throw new Error(`${file} no longer has ${right}`);
    writeFileSync(inCopy(file), text.replace(right, wrong));
  }
  for (const { file, parts } of USERS) writeFileSync(inCopy(file), simulationWith(parts));
  const tsc = resolve("node_modules/@typescript/native/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc, "--noEmit"], {
    cwd: folder,
    encoding: "utf8",
  });
  blamed = new Set(
    Array.from(stdout.matchAll(/^src\/(\S+?)\(\d+,\d+\): error/gm), ([, file]) => file),
  );
}, 60_000);

afterAll(() => rmSync(folder, { recursive: true }));

it.each(EDITS)("refuses $name", (edit) => {
  expect(blamed).toContain(edit.blamed);
});

it.each(USERS)("judges a user's view that sends $name", ({ file, compiles }) => {
  expect(!blamed.has(file)).toBe(compiles);
});

it("blames no other file", () => {
  const expected = [...EDITS.map((edit) => edit.blamed), ...USERS.map(({ file }) => file)];
  expect([...blamed].filter((file) => !expected.includes(file))).toEqual([]);
});
