/** A script whose `act` has this body, which starts on line 5. */
export const acting = (body) =>
  `// A comment about act.\ninterface Unused {}\nexport function act(observation: unknown, tools) {\n  let n: number = Math.abs(0);\n${body}\n}\n`;

/** One step that would take hours. */
export const ENDLESS_SEARCH = '"a".repeat(1e7).indexOf("a".repeat(1e6) + "b");';

/** What a student might do wrong: the source, then the fault's reason, words and first line. */
export const MISBEHAVIOUR = {
  "loops for ever": [acting("while (true) {}"), "timeout", "budget of 500,000 steps", 5],
  "loops after other work": [acting("n++;\n\nfor (;;) {\n n++;\n}"), "timeout", "budget", 7],
  "loops on a condition": [acting("while (n >= 0) n++;"), "timeout", "budget", 5],
  "catches its own stop": [acting("for (;;) try { for (;;); } catch {}"), "timeout", "budget", 5],
  "loops in a promise": [acting("new Promise(() => { for (;;); });"), "timeout", "budget", 5],
  "loops as it loads": ["const a = 1;\nwhile (a) {}", "timeout", "budget", 2],
  "runs away in a pattern": [acting('/(a*)*b/.test("a".repeat(50));'), "timeout", "budget", 5],
  "floods the log": [acting('for (;;) console.log("again");'), "timeout", "budget", 5],
  "hoards buffers": [
    acting("const all = []; for (;;) all.push(new Uint8Array(1e6));"),
    "memory",
    "64 MB",
    5,
  ],
  "doubles a string": [acting('let s = "x"; for (;;) s += s;'), "memory", "64 MB", 5],
  recurses: [acting("return act(observation, tools) + 1;"), "crash", "too much recursion", 5],
  "recurses through a callback": [
    acting("const f = (d) => [1].map(() => f(d + 1, d % 20 || tools.log(d))); f(0);"),
    "crash",
    "too much recursion",
    5,
  ],
  "parses data that is nested too deeply": [
    acting('JSON.parse("[".repeat(1e5));'),
    "crash",
    "recursion",
    5,
  ],
  "writes out data that is nested too deeply": [
    acting("let a = []; while (n++ < 1e4) a = [a]; JSON.stringify(a);"),
    "crash",
    "recursion",
    5,
  ],
  "flattens a list that holds itself": [
    acting("const a = []; a.push(a); a.flat(Infinity);"),
    "crash",
    "recursion",
    5,
  ],
  "recurses through a getter": [
    acting("const o = { get a() { return this.a; } }; o.a;"),
    "crash",
    "recursion",
    5,
  ],
  "loops in a promise's callback": [
    acting("Promise.resolve().then(() => { for (;;); });"),
    "timeout",
    "budget",
    5,
  ],
  "ignores a failed promise": [acting('Promise.reject(new Error("lost"));'), "crash", "lost", 5],
  "waits for ever as it loads": ["await new Promise(() => {});", "crash", "never finished", 1],
  "uses a namespace": [
    "\nnamespace A {\n export const b = 1;\n}",
    "crash",
    "namespace is not supported",
    2,
  ],
  "uses a decorator": ["\n@sealed\nclass A {}", "crash", "decorators are not supported", 2],
  "uses Intl": [
    acting("new Intl.NumberFormat();"),
    "crash",
    "Intl is not defined; the sandbox does not",
    5,
  ],
  "sorts in Swedish": [
    acting('"ä".localeCompare("z", "sv");'),
    "crash",
    "locale sv is not supported",
    5,
  ],
  "mixes import and require": [
    acting('require("./a");'),
    "crash",
    "import or export cannot use it",
    5,
  ],
  "exports a class": ["export default class {\n act() {} }", "crash", "export an instance", 2],
  throws: [acting('throw new RangeError("lost");'), "crash", "RangeError: lost", 5],
  "throws text": [acting('throw "lost";'), "crash", 'it threw "lost"', 5],
  "reads a missing field": [acting("return observation.a.b;"), "crash", "TypeError", 5],
  "returns NaN": [acting("return { step: 0 / n };"), "illegal", "step: found NaN", 3],
  "returns a function": [acting("return act;"), "illegal", "found a function", 3],
  "returns too much": [acting('return "x".repeat(1e6);'), "illegal", "65,536 characters", 3],
  "is async": ["export async function act() {}", "illegal", "may not be async", 1],
  "reads the clock": [acting("return Date.now();"), "crash", "no clock", 5],
  "reaches for the network": [acting("return typeof fetch.name;"), "crash", "or network", 5],
  "reaches for the process": [acting("return process.env;"), "crash", "no clock, files", 5],
  "imports a built-in": ['\nimport fs from "node:fs";\nfs;', "crash", "its own folder", 2],
  "imports from above": ['\nimport "../answers.js";', "crash", "its own folder", 2],
  "imports a neighbour": ['import "./other";', "crash", "has no such", 1],
  "has a syntax error": [acting("return (;"), "crash", "SyntaxError", 5],
  "declares a name twice": [acting("let n;"), "crash", "SyntaxError", 5],
  "forgets to export": ["\nfunction act() {}", "crash", "exports no act", 2],
  "is empty": ["", "crash", "exports no act", 1],
};
