import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readScript } from "../../../src/effects/controllers/discovery/scripts.js";
import { NEWER_FUNCTIONS } from "../../../src/effects/controllers/javascript/older-node.js";
import { trusted } from "../../../src/effects/controllers/javascript/trusted.js";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { judged } from "../../../src/model/answer.js";
import * as c from "../../../src/model/codec.js";
import { tickfold } from "../../command.js";
import { accepted } from "../../results.js";
import { folderWith, specOf } from "./toy.js";

const SEEN = { n: 1, pads: [{ y: 1 }] };
const sandboxed = (files) => sandboxInNode(specOf(files), 1, 0).ask(SEEN);
const natively = (files) => trusted(specOf(files).script, ".", 1, 0).ask(SEEN);
const detailOf = async (files, ask = sandboxed) => (await ask(files)).fault?.detail;

const FORMS = {
  "an ES module": (body) => ({
    "bot.js": `const steer = 3, f = (x) => x;\nexport function act(o) {\n${body}\n}`,
  }),
  "one line of CommonJS": (body) => ({
    "bot.js": `const steer = 3, f = (x) => x; exports.act = (o) => { ${body} };`,
  }),
  TypeScript: (body) => ({
    "bot.ts": `const steer: any = 3, f = (x: any) => x;\nexport function act(o: any) { import.meta; ${body} }`,
  }),
};

describe.each(Object.entries(FORMS))("in %s, the sandbox names what failed", (_, form) => {
  it.each([
    ["Math.sqr(o.n)", "Math.sqr is not a function"],
    ["steer(o)", "steer is not a function"],
    ["steer(f(o))", "steer is not a function"],
    ["f(steer(o))", "steer is not a function"],
    ["Math.max(1, Math.sqr(o.n))", "Math.sqr is not a function"],
    ["o.pads.concat(steer(1), o)", "steer is not a function"],
    ["steer(o.pads.at(0))", "o.pads.at or steer is not a function"],
    [
      "o.pads.filter(f).sortBy(p => p.y).map(p => p.x)",
      "o.pads.filter(…).sortBy is not a function",
    ],
    ["o.pads.map((p) => p.size())", "p.size is not a function"],
    ["f('é😀😀😀') + o.no(1) + o.pads.at(0)", "o.no is not a function"],
    ["new steer()", "steer is not a function"],
    ["o.pads.map(steer)", "map was given something that is not a function"],
    ["Object.keys(o.pad)", "keys was given something that is undefined or null"],
    ["const { y } = o.pads[3];", "cannot take apart o.pads[3], which is undefined or null"],
    ["const [y] = o.pad;", "cannot take apart o.pad, which is undefined, so not iterable"],
    ["f(...o.n)", "cannot take apart o.n, which is not iterable"],
    [
      "(({ x, y }) => x)(o.pad)",
      "cannot take apart the value for { x, y }, which is undefined or null",
    ],
    [
      "for (const [x, y] of o.pads);",
      "cannot take apart the value for [x, y] or o.pads, which is not iterable",
    ],
  ])("%s", async (body, message) =>
    expect(await detailOf(form(body))).toBe(`TypeError: ${message}`),
  );
});

it("names the callee that failed, or none beside a function that is called in place", () => {
  const wrappers = [
    "o.pads.at(_)",
    "o.pads.at(_, o)",
    "o.pads.at(_, { o })",
    "o.pads.at(_, () => o)",
    "f(_)?.y",
    "f(_).y",
    "[_].at()",
    "[_]?.at()",
    "f(_) + 1",
    "[_][o.n]",
    "`${_}`",
    "(_, o.n)",
    "o.pads.at(_, typeof o)",
    "o.pads.at(_, undefined)",
    "(() => _)()",
    "o.pads.at(...[_])",
  ];
  const nested = fc.array(fc.constantFrom(...wrappers), { maxLength: 3 });
  const wrap = (inner, outer) => outer.replace("_", inner);
  return fc.assert(
    fc.asyncProperty(nested, nested, async (inside, outside) => {
      const body = outside.reduce(
        wrap,
        `o.no(${inside.map((each) => `[${each}]`).reduce((inner, outer) => wrap(inner, outer), "o")})`,
      );
      expect(await detailOf(FORMS["an ES module"](body)), body).toMatch(
        body.includes("(() =>") ? /o\.no\b|: not a function/ : /o\.no\b.* is not a function/,
      );
    }),
    { numRuns: 150, seed: 1 },
  );
});

it("blames the callee's line, and not its last argument's", async () =>
  expect((await sandboxed(FORMS["an ES module"]("steer(\n1,\no.n,\n);"))).fault.line).toBe(3));

describe.each(["bot.js", "bot.ts"])("a syntax error in %s", (file) => {
  it.each([
    ["let a = 1 +* 2;", 2, 'Unexpected token "*"'],
    ["let a = 1 total;", 2, 'Unexpected token "total"'],
    ["if (o.n > 1 and o.n < 3) {}", 2, '"and" is Python; write &&'],
    ["let a = o.n or 1;", 2, '"or" is Python; write ||'],
    ["if (not o.n) {}", 2, '"not" is Python; write !'],
    ["if (not (o.n)) {}", 2, '"not" is Python; write !'],
    ["if (o.n) {\n} elif (o.n > 1) {\n}", 3, '"elif" is Python; write else if'],
    ["def f(x):\n  return x", 2, '"def" is Python; write function'],
    ["return True;", 2, '"True" is Python; write true'],
    ["const f = () => {\n turn: 0,\n burn: true,\n};", 2, "put it in brackets: => ({ … })"],
    ['const f = () => { "turn": 0 };', 2, "put it in brackets"],
    ["const f = () => { ...o, turn: 0 };", 2, "put it in brackets"],
    ["return\n{\n turn: 0,\n burn: true\n};", 2, "a return alone on its line returns nothing"],
    ["return {\n turn: 0,\n burn: * 2 };", 4, /^SyntaxError: Unexpected token "\*"$/],
  ])("is explained in %j", async (body, line, message) => {
    const { fault } = await sandboxed({ [file]: `export function act(o) {\n${body}\n}\n` });
    expect(fault.detail).toMatch(message);
    expect([fault.line, fault.lastLine]).toEqual([line, undefined]);
  });
});

it.each(["function f(o: any) {}", "let n: number = 1;", "interface A { n: 1 }", "f(o as A);"])(
  "says that %j is TypeScript",
  async (code) =>
    expect(await detailOf({ "bot.js": code })).toContain("end the file's name in .ts"),
);

describe("an import that fails", () => {
  it.each([
    ["./Helper.js", "helper.js"],
    ["./helper", "Helper.ts"],
    ["./Data/W.json", "data/w.json"],
  ])("as %s does, offers %s", async (specifier, path) => {
    const folder = folderWith({
      "bot.js": `import "${specifier}"; export const act = () => 1;`,
      [path]: "1",
    });
    for (const given of [folder, join(folder, "bot.js")]) {
      const { script } = accepted(await readScript(given, []));
      const { fault } = await sandboxInNode({ ...specOf(""), script }, 1, 0).ask(SEEN);
      expect(fault.detail).toContain(`did you mean "${path}"?`);
    }
  });

  it.each(['require("fs")', 'import "node:fs/promises"', 'require("path")'])(
    "as %s does, points to JSON",
    async (code) =>
      expect(await detailOf({ "bot.js": code })).toContain("import or require a JSON file"),
  );

  it("for want of an export calls the file by its own name", async () =>
    expect(
      await detailOf({ "bot.js": 'import f from "./lib.js";', "lib.js": "export {};" }),
    ).toMatch(/ 'lib\.js'$/));
});

describe.each([
  ["in the sandbox", sandboxed],
  ["natively", natively],
])("%s, returning nothing", (_, ask) => {
  const judge = async (Action, value) =>
    judged(
      { roles: { any: { Action } } },
      {},
      0,
      "any",
      await ask(`export const act = () => ${value};`),
    );

  it("answers null where that is legal", async () =>
    expect(await judge(c.choice(null), "{}")).toEqual({ type: "act", seat: 0, action: null }));

  it("is told apart from returning null where it is not", async () => {
    expect((await judge(c.string, "{}")).detail).toMatch(/^act returned nothing/);
    expect((await judge(c.string, "null")).detail).toMatch(/found null$/);
  });
});

describe("a built-in that is newer than ES2023", () => {
  it("is in the sandbox if we say so", async () => {
    const names = Object.entries(NEWER_FUNCTIONS).flatMap(([owner, all]) =>
      all.map((name) => `${owner}.${name}`),
    );
    const { action } = await sandboxed(
      `export const act = () => [${names.join()}].every(Boolean);`,
    );
    expect(action).toBe(true);
  });

  it.each([
    ["Object.groupBy([1], String)[1]", Object.groupBy],
    ["o.pads.values().map(() => 1).toArray()", [].values().map],
    ["[...new Set([1]).union(new Set())]", new Set().union],
    ["[...Iterator.from([1])]", globalThis.Iterator],
  ])("in %s works under --trust, or blames Node", async (code, inThisNode) => {
    const source = `export const act = (o) => ${code};`;
    expect((await sandboxed(source)).action).toEqual([1]);
    const { action, fault } = await natively(source);
    expect(action ?? fault.detail).toEqual(
      inThisNode ? [1] : expect.stringContaining("this Node is older than the sandbox's engine"),
    );
  });

  it("is not suspected in a misspelling", async () =>
    expect(await detailOf("export const act = () => Math.sqr(1);", natively)).toBe(
      "TypeError: Math.sqr is not a function",
    ));
});

it("prints one observation for a fault that every seat has", () => {
  const folder = folderWith({ "bot.js": "export const act = () => Math.sqr(1);" });
  const { stderr } = tickfold(["run", "cars", "--controller", folder]);
  expect(stderr.match(/Math.sqr is not a function/g)).toHaveLength(8);
  expect(stderr.match(/its observation/g)).toHaveLength(1);
});
