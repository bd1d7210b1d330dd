/** A script whose `act` has this body, which starts on line 5. */
export const acting = (body) =>
  `// A comment about act.\ninterface Unused {}\nexport function act(observation: unknown, tools) {\n  let n: number = Math.abs(0);\n${body}\n}\n`;

/** What a student might do wrong: the source, then the fault's reason, words and line. */
export const MISBEHAVIOUR = {
  "loops for ever": [acting("while (true) {}"), "timeout", "budget of 500,000 steps", 5],
  "loops after other work": [acting("n++;\n\nfor (;;) {\n n++;\n}"), "timeout", "budget", 7],
  "loops on a condition": [acting("while (n >= 0) n++;"), "timeout", "budget", 5],
  "catches its own stop": [acting("for (;;) try { for (;;); } catch {}"), "timeout", "budget", 5],
  "loops in a promise": [acting("new Promise(() => { for (;;); });"), "timeout", "budget", 3],
  "loops as it loads": ["const a = 1;\nwhile (a) {}", "timeout", "budget", 2],
  "runs away in a pattern": [acting('/(a*)*b/.test("a".repeat(50));'), "timeout", "budget", 5],
  "floods the log": [acting('for (;;) console.log("again");'), "timeout", "budget", 5],
  "hoards buffers": [
    acting("const all = []; for (;;) all.push(new Uint8Array(1e6));"),
    "memory",
    "32 MB",
    5,
  ],
  "doubles a string": [acting('let s = "x"; for (;;) s += s;'), "memory", "32 MB", 5],
  recurses: [acting("return act(observation, tools) + 1;"), "crash", "too much recursion", 5],
  "recurses through a callback": [
    acting("const f = (d) => [1].map(() => f(d + 1, d % 20 || tools.log(d))); f(0);"),
    "crash",
    "too much recursion",
    5,
  ],
  "nests data too deeply": [
    acting('JSON.parse("[".repeat(1e5));'),
    "crash",
    "recursion",
    undefined,
  ],
  throws: [acting('throw new RangeError("lost");'), "crash", "RangeError: lost", 5],
  "throws text": [acting('throw "lost";'), "crash", 'it threw "lost"', 3],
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
  "imports a neighbour": ['import "./other";', "crash", "a folder with an index", 1],
  "has a syntax error": [acting("return (;"), "crash", "SyntaxError", 5],
  "declares a name twice": [acting("let n;"), "crash", "SyntaxError", 5],
  "forgets to export": ["\nfunction act() {}", "crash", "exports no act", 2],
  "is empty": ["", "crash", "exports no act", 1],
};
