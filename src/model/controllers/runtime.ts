import * as E from "fp-ts/lib/Either.js";
import type { Answer } from "../answer.js";
import { parseJson } from "../json.js";
import { seedRandom } from "../random.js";
import { grouped } from "../words.js";
import { MAX_ACTION_LENGTH, MAX_LOG_LENGTH } from "./budget.js";

/**
 * The code that runs beside a script, in the sandbox or natively: its `tools`, its `console` and its
 * imports. It is text so that no bundler rewrites it, since its steps count against the budget and
 * must be the same in the page and in Node.
 *
 * It is a function of the host's four services, and returns `turn`. The first call of `turn` takes
 * the entry's path and loads it. Each later one takes an observation as JSON, and returns the action
 * as JSON, or "!" and the reason that it is none.
 */
export const runtimeSource = (seed: number, seat: number): string => `
(function (hostLog, hostDraw, resolve, define) {
  "use strict";
  const { parse, stringify } = JSON;
  let canLog = true, canDraw = true, act;

  // sfc32, started from the seat's own stream.
  let [a, b, c, d] = ${JSON.stringify(seedRandom(seed, seat + 1))};
  const random = () => {
    const sum = (a + b + d) | 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + sum) | 0;
    return (sum >>> 0) / 4294967296;
  };

  const isLost = (value) => typeof value === "number" && !Number.isFinite(value);
  const readable = (key, value) =>
    value instanceof Map || value instanceof Set ? [...value]
      : isLost(value) || typeof value === "bigint" ? String(value) : value;
  const shown = (value) => {
    if (typeof value !== "object" || value instanceof Error) return String(value);
    try { return stringify(value, readable); } catch { return "(an object that holds itself)"; }
  };
  const log = (...values) => {
    if (canLog) canLog = hostLog(values.map(shown).join(" ").slice(0, ${MAX_LOG_LENGTH + 1}));
  };
  const draw = (drawing) => {
    if (canDraw) canDraw = hostDraw(stringify(drawing, readable) ?? "null");
  };
  const tools = Object.freeze({ log, draw, random });
  const console = { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };
  const maths = Object.defineProperties({}, Object.getOwnPropertyDescriptors(Math));
  maths.random = random;

  const modules = new Map();
  const load = (path) => {
    if (!modules.has(path)) {
      const module = { exports: {} };
      modules.set(path, module);
      const require = (specifier) => load(resolve(path, String(specifier)));
      define(path)(module.exports, require, module, console, maths);
    }
    return modules.get(path).exports;
  };

  const written = (action) => {
    if (action instanceof Promise) return "!a promise; act may not be async";
    let flaw;
    const text = stringify(action ?? null, (key, value) => {
      const isData = !isLost(value) && !["function", "symbol", "bigint"].includes(typeof value);
      if (isData) return value;
      flaw ??= (key && key + ": ") + "found " + (isLost(value) ? value : "a " + typeof value);
    });
    return flaw === undefined ? text : "!" + flaw;
  };

  return function turn(text) {
    canLog = canDraw = true;
    if (act !== undefined) return written(act(parse(text), tools));
    const exported = load(text);
    act = exported.act ?? exported.default?.act ?? exported.default;
    if (typeof act !== "function")
      throw new Error("it exports no act; write: export function act(observation, tools) { … }");
    return "";
  };
})`;

const illegal = (cause: string): Answer => ({
  fault: { reason: "illegal", detail: `its action: ${cause}` },
});

export const TOO_LONG = illegal(
  `longer than the limit of ${grouped(MAX_ACTION_LENGTH)} characters`,
);

/** What the text that `turn` returns amounts to. */
export const answerOf = (text: string): Answer => {
  if (text.length > MAX_ACTION_LENGTH) return TOO_LONG;
  if (text.startsWith("!")) return illegal(text.slice(1));
  const action = parseJson(text);
  return E.isRight(action) ? { action: action.right } : illegal(action.left.message);
};
