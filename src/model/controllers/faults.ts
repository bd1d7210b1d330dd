/** Puts what went wrong in a script into words, on a line of the student's own source. */
import type { Answer, Fault } from "../answer.js";
import { isObject } from "../codec.js";
import type { Script } from "../launch.js";
import { megabytes } from "../limits.js";
import { clipped, grouped, printable, quoted, rounded } from "../words.js";
import { backstopMs, MAX_MEMORY_BYTES } from "./budget.js";

interface Place {
  readonly file: string;
  readonly line: number;
}

const MAX_DETAIL_LENGTH = 300;

/** Each engine has its own words for this, and a recording must not depend on which one ran. */
const OVERFLOW = /^(stack overflow|too much recursion|Maximum call stack size exceeded)/;

/** A controller's own words, fit for one line of a recording, a table or a terminal. */
export const asDetail = (text: string): string =>
  printable(clipped(text, MAX_DETAIL_LENGTH).replace(/\s+/g, " "));

const linesOf = (script: Script, file: string): string[] => (script.files[file] ?? "").split("\n");

/** Where `act` is declared. It stands in for a fault that has no line of its own. */
export const placeOfAct = (script: Script): Place => {
  const declares = (line: string): boolean => /\bact\b/.test(line) && !/^\s*(\/[/*]|\*)/.test(line);
  return { file: script.entry, line: linesOf(script, script.entry).findIndex(declares) + 1 || 1 };
};

/** The innermost frame of an error's stack that is in the script, whose files are under `root`. */
export const placeOf = (script: Script, root: string, thrown: unknown): Place | undefined => {
  if (!isObject(thrown) || typeof thrown.stack !== "string") return undefined;
  // The last straw of a recursion can be any call, so its caller tells more.
  const skipped = typeof thrown.message === "string" && OVERFLOW.test(thrown.message) ? 1 : 0;
  for (const frame of thrown.stack.split(root, 20).slice(1 + skipped)) {
    const [, path = "", line] = /^(.+?):([1-9]\d{0,8})/.exec(frame) ?? [];
    const file = path.replaceAll("\\", "/");
    if (Object.hasOwn(script.files, file))
      return { file, line: Math.min(Number(line), linesOf(script, file).length) };
  }
  return undefined;
};

const LOOP = /\b(while|for|do)\b\s*[({]/;

/**
 * QuickJS marks no position on a loop's jump, so one that is stopped there is blamed on the last
 * call before it. If a loop follows with no call between, that loop is the place.
 */
export const atLoop = (script: Script, place: Place): Place => {
  const lines = linesOf(script, place.file)
    .slice(place.line - 1)
    .map((line) => line.split("//")[0]);
  const next = lines.findIndex((line, index) => LOOP.test(line) || (index > 0 && /\(/.test(line)));
  return next > 0 && LOOP.test(lines[next]) ? { ...place, line: place.line + next } : place;
};

export const overBudget = (budget: number): Fault => ({
  reason: "timeout",
  detail: `it used up its budget of ${grouped(budget)} steps`,
});

export const overTime = (budget: number): Fault => ({
  reason: "timeout",
  detail: `it was still running after ${rounded(backstopMs(budget) / 1000, 0)} seconds`,
});

export const OUT_OF_MEMORY: Fault = {
  reason: "memory",
  detail: `it needed more than its ${megabytes(MAX_MEMORY_BYTES)} of memory`,
};

const OUTSIDE =
  /^'(Date|performance|set(Timeout|Interval)|fetch|XMLHttpRequest|WebSocket|process|window|document)' is not/;

export const faultOf = (thrown: unknown): Fault => {
  if (!isObject(thrown) || typeof thrown.message !== "string")
    return { reason: "crash", detail: asDetail(`it threw ${quoted(thrown)}`) };
  const { name, message } = thrown;
  if (/^(out of memory|string too long)/.test(message)) return OUT_OF_MEMORY;
  if (OVERFLOW.test(message)) return { reason: "crash", detail: "too much recursion" };
  const kind = typeof name === "string" && name !== "Error" ? `${name}: ` : "";
  const hint = OUTSIDE.test(message) ? "; a controller has no clock, files or network" : "";
  return { reason: "crash", detail: asDetail(kind + message + hint) };
};

/** `at` is the place of a fault that has no line, and of an action that is later judged illegal. */
export const placed = (answer: Answer, at: Place): Answer =>
  "fault" in answer ? { ...answer, fault: { ...at, ...answer.fault } } : { ...answer, at };
