// In each source, "//!" marks the lines that the fault must be placed on: one, or a range's ends.
import { describe, expect, it } from "vitest";
import { trusted } from "../../../src/effects/controllers/javascript/trusted.js";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { specOf } from "./toy.js";

const inAct = (body) => `export function act(seen) {
  const pads = seen.pads.map((pad) => pad);
  let total = Math.abs(0);
  for (const pad of pads) total += pad.left;
${body}
  return Math.round(total);
}
`;

const MISTAKES = {
  "a destructuring": inAct("const { left } = pads[3]; //!"),
  "a list pattern": inAct("const [first] = seen.pad; //!"),
  "the second of two declarations": inAct("const a = Math.abs(1),\n { left } = pads[3]; //!"),
  "a pattern under an if": inAct("let left;\nif (pads.length)\n ({ left } = pads[3]); //!"),
  "a spread": inAct("total = Math.max(\n Math.abs(1),\n ...seen.pad, //!\n);"),
  "a loop over nothing": inAct("for (const pad of seen.pad) { //!\n total++;\n}"),
  "a parameter": `const width = ({ left }) => //!\n left;\n${inAct("width(pads[3]);")}`,
  "a built-in given nothing": inAct("const [key] = [\n Object.keys(seen.pad), //!\n];"),
  "a write to a const": inAct("const most = 3;\ntotal++;\nmost = 4; //!"),
  "a const that is counted up": inAct("const count = 0;\ncount++; //!"),
  "a name used too early": inAct("total += later; //!\nconst later = 1;"),
  "an unknown name": inAct("total = {\n a: 1,\n b: totl, //!\n};"),
  "a field of nothing": inAct("total = {\n a: Math.abs(1),\n b: seen.ship.x, //!\n};"),
  "a method that is not there": inAct("pads\n .filter(Boolean)\n .sum(); //!"),
  "code without semicolons": inAct("total = 1\nconst { left } = pads[3] //!\ntotal = 2"),
  "a thrown text": inAct('if (total < 0) throw "low";\nif (total >= 0) throw "high"; //!'),
  "a thrown object": inAct("throw { code: 4 }; //!"),
  "an open string": inAct('const name = "pad; //!\nconst other = "pad";'),
  "a missing comma": inAct("total = {\n a: 1 //!\n b: 2, //!\n};"),
  "a missing bracket": inAct("total = Math.abs(total //!\nconst b = 1; //!"),
  "a stray word": inAct("total = 1;\nelse total = 2; //!"),
  "a missing brace": "\nexport function act() { //!\n if (1) {\n return 1;\n} //!\n\n",
  "a missing brace before an export":
    "\nfunction a() { //!\n if (1) {\n}\nexport const act = a; //!",
  "a brace too many": "\nexport function act() { //!\n if (1) a();\n }\n return 1; //!\n}",
  "an action that is no data": "const a = 1;\nexport function act() { //!\n return NaN;\n} //!\n",
  "an export that is not there": {
    "index.js":
      'import { a } from "./lib.js";\nimport { b } from "./lib.js"; //!\nexport const act = () => a + b;',
    "lib.js": "export const a = 1;",
  },
  "a file that is not there": { "index.js": '\n\nconst lib = require("./lob"); //!', "lib.js": "" },
  "a mistake in a required file": {
    "index.cjs": 'exports.act = require("./lib.cjs");',
    "lib.cjs":
      "module.exports = ({ pads }) => {\n Math.abs(1);\n const { left } = pads[3]; //!\n};",
  },
  "a mistake after a top-level await":
    "await 1;\nconst { a } = null; //!\nexport const act = () => a;",
  "a mistake in a data file": {
    "index.js": 'import w from "./w.json"; export const act = () => w;',
    "w.json": '{\n "a": 1,\n "b": two //!\n}',
  },
};

const SLOW =
  "function slow() {\n let sum = 0;\n for (let i = 0; i < 5000; i++) sum += i;\n return sum;\n}\n";

const HANGS = {
  "an endless while after a finite for": inAct("while (total >= 0) { //!\n total++;\n}"),
  "an empty loop": inAct("for (;;); //!"),
  "a do loop": inAct("do { //!\n total++;\n} while (total);"),
  "a finite loop inside an endless one": inAct(
    "while (true) //!\n for (let i = 0; i < 4; i++)\n total++;",
  ),
  "an endless loop inside a finite one": inAct("for (const pad of pads) {\n while (pad) {} //!\n}"),
  "an endless loop round a slow function": SLOW + inAct("while (slow()) {} //!"),
  "an endless loop in a function": `const spin = () => {\n for (;;); //!\n};\n${inAct("pads.forEach(spin);")}`,
  "a labelled loop": inAct("again: for (;;) { //!\n for (;;) continue again;\n}"),
  "a loop round a generator": `function* ids() {\n for (;;) yield 1;\n}\n${inAct("for (const id of ids()) { //!\n slow();\n}")}${SLOW}`,
  "a loop after one that returned": `const find = () => {\n for (;;) return 1;\n};\n${inAct("find();\nwhile (total >= 0) total++; //!")}`,
  "a recursion that branches": `function fib(n) { //!\n return n < 2 ? n : fib(n - 1) + fib(n - 2);\n} //!\n${inAct("fib(50);")}`,
};

const check = async (open, source, entry) => {
  const marked = typeof source === "string" ? { [entry]: source } : source;
  const [file, text] = Object.entries(marked).find(([, each]) => each.includes("//!"));
  const [line, lastLine] = text
    .split("\n")
    .flatMap((each, at) => (each.includes("//!") ? [at + 1] : []));
  const files = { ...marked, [file]: text.replaceAll(" //!", "") };
  const { fault } = await open(specOf(files)).ask({ pads: [{ left: 1 }] });
  expect([fault.file, fault.line, fault.lastLine], fault.detail).toEqual([file, line, lastLine]);
};

const sandboxed = (spec) => sandboxInNode(spec, 1, 0);

describe.each([
  ["in the sandbox", sandboxed, "bot.js"],
  ["in the sandbox, as TypeScript", sandboxed, "bot.ts"],
  ["natively", ({ script }) => trusted(script, ".", 1, 0), "bot.js"],
])("%s, the blame falls on the lines of", (_, open, entry) => {
  it.each(Object.entries(MISTAKES))("%s", (_, source) => check(open, source, entry));
});

describe("a spent budget is blamed on", () => {
  it.each(Object.entries(HANGS))("%s", (_, source) => check(sandboxed, source, "bot.js"));
});
