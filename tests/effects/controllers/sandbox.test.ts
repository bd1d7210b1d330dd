import { describe, expect, it } from "vitest";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { trusted } from "../../../src/effects/controllers/trusted.js";
import { DEFAULT_BUDGET } from "../../../src/model/controllers/budget.js";
import { acting, MISBEHAVIOUR } from "./misbehaviour.js";
import { entrantOf } from "./toy.js";

const sandboxed = (source, seed = 1, seat = 0) => sandboxInNode(entrantOf(source), seed, seat);
const native = (source, seed = 1, seat = 0) => trusted(entrantOf(source).script, ".", seed, seat);

describe("the sandbox stops a script that", () => {
  it.each(Object.entries(MISBEHAVIOUR))("%s", async (_, [source, reason, words, line]) => {
    const { fault } = await sandboxed(source).ask({});
    expect(fault).toMatchObject({ reason, file: "brain.ts", ...(line && { line }) });
    expect(fault.detail).toContain(words);
  });

  it("fills its memory with small objects", async () => {
    const hog = entrantOf(acting("const all = []; for (;;) all.push({ n });"), DEFAULT_BUDGET);
    expect((await sandboxInNode(hog, 1, 0).ask({})).fault.reason).toBe("memory");
  });

  it("hides endless work in one step, and keeps its log", async () => {
    const body = 'tools.log("here"); [].indexOf.call({ length: 2 ** 50 }, 1);';
    const { fault, notes } = await sandboxInNode(entrantOf(acting(body), 10_000), 1, 0).ask({});
    expect(fault.detail).toBe("it was still running after 3 seconds");
    expect(notes.log).toEqual(["here"]);
    expect((await sandboxed(acting("return 1;")).ask({})).action).toBe(1);
  });
});

describe("the budget", () => {
  const counting = acting("while (n < observation) n++; return n;");

  it("is for each turn, and the share used is the same every time", async () => {
    const shares = async () => {
      const controller = sandboxed(counting);
      const used = [];
      for (let turn = 0; turn < 5; turn++) used.push((await controller.ask(200_000)).notes.used);
      return used;
    };
    const first = await shares();
    for (const used of first) expect(used).toBeCloseTo(0.8, 1);
    expect(await shares()).toEqual(first);
  });

  it("leaves a script out once it is spent", async () => {
    const controller = sandboxed(counting);
    const { fault } = await controller.ask(300_000);
    expect(fault.reason).toBe("timeout");
    expect(await controller.ask(1)).toEqual({ fault });
  });
});

describe.each([
  ["in the sandbox", sandboxed],
  ["natively", native],
])("a script %s", (_, open) => {
  it("remembers in its own variables, which no other instance shares", async () => {
    const files = {
      "index.js": 'import { next } from "./count.js"; export const act = next;',
      "count.js": "let count = 0; export const next = () => ++count;",
    };
    const [one, other] = [open(files), open(files)];
    await one.ask({});
    expect((await one.ask({})).action).toBe(2);
    expect((await other.ask({})).action).toBe(1);
  });

  it("imports as students write it", async () => {
    const files = {
      "index.ts": [
        'import type { Action } from "./tickfold";',
        'import { Observation, type Tools } from "./tickfold.js";',
        'import a from "./a"; import { B } from "./b.js"; import * as lib from "./lib";',
        "const module = 4;",
        "export const act = (_: Observation): Action => [a, B.Two, lib.three, module];",
      ].join("\n"),
      "a.js": "export default 1;",
      "b.ts": "export enum B { Two = 2 }",
      "lib/index.ts": 'import a from "../a.js"; export const three = a + 2;',
      "unused.js": "not even JavaScript",
    };
    expect((await open(files).ask({})).action).toEqual([1, 2, 3, 4]);
  });

  it.each([
    "export default () => 7;",
    "export default { act: () => 7 };",
    "module.exports = { act: () => 7 };",
    "#!/usr/bin/env node\nexport const act = () => 7; // no line end",
  ])("may export act as in %j", async (source) => {
    expect((await open(source).ask({})).action).toBe(7);
  });

  it("is blamed on the line of the file that failed", async () => {
    const files = {
      "index.ts": 'import { plan } from "./my plans/é";\nexport const act = () => plan();',
      "my plans/é.ts": "type A = {\n  a: 1;\n};\nexport const plan = () => null.a;",
    };
    const { fault } = await open(files).ask({});
    expect(fault).toMatchObject({ reason: "crash", file: "my plans/é.ts", line: 4 });
  });

  it("answers null by returning nothing", async () => {
    expect((await open(acting("")).ask({})).action).toBe(null);
  });

  it("draws random numbers from its seed and seat alone", async () => {
    const source = acting("return [Math.random(), tools.random()];");
    const draws = async (seed, seat) => (await open(source, seed, seat).ask({})).action;
    const all = [await draws(1, 0), await draws(1, 1), await draws(2, 0)].flat();
    expect(new Set(all).size).toBe(6);
    expect(await draws(1, 0)).toEqual((await sandboxed(source).ask({})).action);
  });

  it("draws evenly from 0 to 1", async () => {
    const body = `const bins = Array(10).fill(0);
      while (n++ < 10000) bins[Math.floor(Math.random() * 10)]++; return bins;`;
    const { action } = await open(acting(body)).ask({});
    expect(action).toHaveLength(10);
    for (const count of action) expect(Math.abs(count - 1000)).toBeLessThan(120);
  });

  it("logs and draws, a turn at a time", async () => {
    const controller = open(
      acting(`console.log("at", observation, new Set([NaN]), undefined);
        tools.draw({ type: "circle", x: 1, y: 2, radius: observation.r });`),
    );
    expect((await controller.ask({ r: 3 })).notes).toMatchObject({
      log: ['at {"r":3} ["NaN"] undefined'],
      drawings: [{ type: "circle", x: 1, y: 2, radius: 3 }],
    });
    const { notes } = await controller.ask({ r: -1 });
    expect(notes.drawings).toEqual([]);
    expect(notes.log[1]).toBe("tools.draw: radius: expected a number of 0 or more, found -1");
  });

  it("has a flood of notes cut short, and plays on", async () => {
    const controller = open(
      acting(`while (n++ < 2000) { tools.log(n); tools.draw({ type: "text", x: n, y: 0, text: "" }); }
        return 1;`),
    );
    for (const { action, notes } of [await controller.ask({}), await controller.ask({})]) {
      expect([action, notes.log.length, notes.drawings.length]).toEqual([1, 101, 500]);
      expect(notes.log[100]).toContain("the log is cut here");
    }
  });
});

it("lets a trusted script use Node", async () => {
  const source = 'import { posix } from "node:path"; export const act = () => posix.sep;';
  expect((await native(source).ask({})).action).toBe("/");
});

it("gives a sandboxed script no unseeded randomness by another name", async () => {
  const { action } = await sandboxed(acting("return typeof globalThis.Math.random;")).ask({});
  expect(action).toBe("undefined");
});
