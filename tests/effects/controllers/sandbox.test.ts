import { Session } from "node:inspector";
import { pathToFileURL } from "node:url";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { trusted } from "../../../src/effects/controllers/javascript/trusted.js";
import { DEFAULT_BUDGETS } from "../../../src/model/controllers/budget.js";
import { acting, ENDLESS_SEARCH, MISBEHAVIOUR } from "./misbehaviour.js";
import { specOf } from "./toy.js";

const sandboxed = (source, seed = 1, seat = 0) => sandboxInNode(specOf(source), seed, seat);
const native = (source, seed = 1, seat = 0) => trusted(specOf(source).script, ".", seed, seat);

describe("the sandbox stops a script that", () => {
  it.each(Object.entries(MISBEHAVIOUR))("%s", async (_, [source, reason, words, line]) => {
    const { fault } = await sandboxed(source).ask({});
    expect(fault).toMatchObject({ reason, file: "brain.ts", line });
    expect(fault.detail).toContain(words);
  });

  it("fills its memory with small objects", async () => {
    const hog = specOf(acting("const all = []; for (;;) all.push({ n });"), DEFAULT_BUDGETS.budget);
    expect((await sandboxInNode(hog, 1, 0).ask({})).fault.reason).toBe("memory");
  });

  it("hides endless work in one step, and keeps its log", async () => {
    const body = `tools.log("here"); ${ENDLESS_SEARCH}`;
    const { fault, notes } = await sandboxInNode(specOf(acting(body), 10_000), 1, 0).ask({});
    expect(fault.detail).toBe("one turn's work came to more than 3 counted seconds");
    expect(fault.line).toBe(5);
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

  it("for a match is spent by many turns, on the same one every time", async () => {
    const spec = {
      ...specOf(acting("'a'.repeat(1e5).includes('a'.repeat(99) + 'b');")),
      matchBudget: 1,
    };
    const lastTurn = async () => {
      const controller = sandboxInNode(spec, 1, 0);
      for (let turn = 1; turn < 1000; turn++) {
        const { fault } = await controller.ask({});
        if (fault) return { turn, ...fault };
      }
    };
    const last = await lastTurn();
    expect(last.turn).toBeGreaterThan(3);
    expect(last).toMatchObject({ reason: "timeout", line: 3, lastLine: 6 });
    expect(last.detail).toContain("the match's budget of 1 counted second");
    expect(await lastTurn()).toEqual(last);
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

  it("imports JSON with or without saying so", async () => {
    const files = {
      "index.js": `import a from "./w.json"; import b from "./w.json" with { type: "json" };
        import c from "./w.json" assert { type: "json" }; import d from "./lib.cjs";
        export const act = () => [a, b === a, c === a, d === a];`,
      "lib.cjs": 'module.exports = require("./w");',
      "w.json": '{ "k": 8 }',
    };
    expect((await open(files).ask({})).action).toEqual([{ k: 8 }, true, true, true]);
  });

  it("may catch a failed import, and may have a namespace of types", async () => {
    const files = {
      "index.ts": `namespace Shapes { export type Size = number; }
        const found: Shapes.Size = await import("./broken.js").catch(() => 7);
        const other = await import("./gone.js").catch(() => 8);
        export const act = () => [found, other];`,
      "broken.js": "export const a = (;",
    };
    expect(await open(files).ask({})).toMatchObject({ action: [7, 8] });
  });

  it("sorts and prints in English as Node does", async () => {
    const words = [
      "b",
      "A",
      "a",
      "é",
      "e",
      "f",
      "pad 10",
      "pad 9",
      "_x",
      "Z",
      "1",
      "a-b",
      "a b",
      "",
    ];
    const use = (all) => [
      all.toSorted((x, y) => x.localeCompare(y, "en")),
      all.toSorted((x, y) => x.localeCompare(y, "en", { numeric: true })),
      [1234567.891234, -0.5, 12].map((x) => x.toLocaleString("en-US")),
    ];
    const { action } = await open(`export const act = ${String(use)}`).ask(words);
    expect(action).toEqual(use(words));
  });

  it("has all of the console", async () => {
    const body = `console.assert(n === 0, "unseen"); console.assert(n, "n is %d", n);
      console.group("in"); console.count(); console.count(); console.groupEnd();
      console.log("%s has %i%% %c", "it", 9.5, "color: red", [1]); console.table([1]);
      return observation.filter((name) => typeof console[name] !== "function");`;
    const names =
      "assert clear count countReset debug dir dirxml error group groupCollapsed groupEnd info log table time timeEnd timeLog timeStamp trace warn profile profileEnd";
    expect(await open(acting(body)).ask(names.split(" "))).toMatchObject({
      action: [],
      notes: {
        log: [
          "Assertion failed: n is 0",
          "in",
          "  default: 1",
          "  default: 2",
          "it has 9%  [1]",
          "[1]",
        ],
      },
    });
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

it("lets a trusted script be stopped by a debugger, in its own file", async () => {
  const session = new Session();
  session.connect();
  const [urls, stops] = [new Map(), []];
  session.on("Debugger.scriptParsed", ({ params }) => urls.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params: { callFrames } }) => {
    stops.push([urls.get(callFrames[0].location.scriptId), callFrames[0].location.lineNumber + 1]);
    session.post("Debugger.resume");
  });
  session.post("Debugger.enable");
  const url = pathToFileURL("stepped.ts").href;
  session.post("Debugger.setBreakpointByUrl", { url, lineNumber: 4 });
  await native({ "stepped.ts": acting("n++;\ndebugger;") }).ask({});
  session.disconnect();
  expect(stops).toEqual([
    [url, 5],
    [url, 6],
  ]);
});

describe("a sandbox that is used again", () => {
  const WORK = "const seen = new Map(); while (n++ < 3000) seen.set({}, 'k' + n);";
  const once = async (source) => {
    const controller = sandboxed(source);
    const answer = await controller.ask({ words: ["a", "b"] });
    controller.close();
    return answer;
  };

  it("holds nothing of the script before", async () => {
    await once(acting('globalThis.note = Array.prototype.note = "hello"; Math.abs = null;'));
    const { action } = await once(acting("return [typeof note, typeof [].note, n];"));
    expect(action).toEqual(["undefined", "undefined", 0]);
  });

  it("counts a script's work exactly as a new one does", async () => {
    const used = async () =>
      (await once(acting(`'a'.repeat(1e5).includes('a'.repeat(99) + 'b'); ${WORK}`))).notes.used;
    const held = await Promise.all(
      Array.from({ length: 33 }, async () => {
        const controller = sandboxed(acting(""));
        await controller.ask({});
        return controller;
      }),
    );
    const first = await used();
    for (const before of [WORK, "globalThis.big = new Uint8Array(9e6);", "null.a;", "for (;;);"]) {
      await once(acting(before));
      expect(await used()).toBe(first);
    }
    held.forEach((controller) => controller.close());
  });
});

describe("memory", () => {
  it("is not filled by garbage that refers to itself", async () => {
    const controller = sandboxed(
      `const kept = new Uint8Array(30e6);
       export const act = () => { const node = { cells: new Uint8Array(4e6) }; node.self = node; return kept.length; };`,
    );
    for (let turn = 0; turn < 100; turn++) expect((await controller.ask({})).action).toBe(30e6);
  });

  it("allows a recursion 1,000 calls deep", async () => {
    const source = acting("const depth = (k) => (k ? 1 + depth(k - 1) : 0); return depth(1000);");
    expect((await sandboxed(source).ask({})).action).toBe(1000);
  });
});

it("gives a script each observation just as JSON would", async () => {
  const echo = `export const act = (seen) => [seen, Object.is(seen?.zero, -0)];`;
  const odd = [
    { zero: -0, gone: undefined, lost: [NaN, undefined] },
    JSON.parse('{"__proto__":{"1":2}}'),
  ];
  const values = fc.sample(fc.jsonValue({ stringUnit: "binary", maxDepth: 4 }), 200);
  const long = Array(9000).fill(0.5);
  const wordy = [0, 1, 2].map((n) => Array.from({ length: 3000 }, (_, k) => `${n} ${k}`));
  for (const observations of [
    [...odd, ...values],
    [long, ...odd],
    [...wordy, ...odd],
  ]) {
    const controller = sandboxed(echo);
    for (const observation of observations)
      expect(JSON.stringify((await controller.ask(observation)).action)).toBe(
        JSON.stringify([observation, false]),
      );
  }
});

it("says that memory ran out, when it is the observation that finds none", async () => {
  const controller = sandboxed("const all = []; export const act = (seen) => void all.push(seen);");
  const observation = Array.from({ length: 5000 }, (_, id) => ({ id, parts: [id] }));
  let answer;
  do answer = await controller.ask(observation);
  while (!answer.fault);
  expect(answer.fault.reason).toBe("memory");
});
