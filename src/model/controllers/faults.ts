/** The faults that a controller in any language can have, in words. */
import type { Answer, Fault, Place } from "../answer.js";
import type { Script } from "../launch.js";
import { megabytes } from "../limits.js";
import { clipped, counted, grouped, printable, rounded } from "../words.js";
import { MAX_MEMORY_BYTES, secondsPerTurn } from "./budget.js";

const MAX_DETAIL_LENGTH = 300;

/** A controller's own words, fit for one line of a recording, a table or a terminal. */
export const asDetail = (text: string): string =>
  printable(clipped(text, MAX_DETAIL_LENGTH).replace(/\s+/g, " "));

export const illegal = (detail: string): Fault => ({ reason: "illegal", detail: asDetail(detail) });

/** Each engine has its own words for this, and a recording must not depend on which one ran. */
export const OVERFLOW = /^(stack overflow|too much recursion|Maximum call stack size exceeded)/;

export const overSteps = (budget: number): Fault => ({
  reason: "timeout",
  detail: `it used up its budget of ${grouped(budget)} steps`,
});

export const overTurnWork = (budget: number): Fault => ({
  reason: "timeout",
  detail: `one turn's work came to more than ${rounded(secondsPerTurn(budget), 0)} counted seconds`,
});

export const overMatchWork = (matchBudget: number): Fault => ({
  reason: "timeout",
  detail: `its turns together used up the match's budget of ${counted(matchBudget, "counted second")}`,
});

export const OUT_OF_MEMORY: Fault = {
  reason: "memory",
  detail: `it needed more than its ${megabytes(MAX_MEMORY_BYTES)} of memory`,
};

/** A range of lines in one of a script's files, cut to the lines that the file has. */
export const placeAt = (
  { files }: Script,
  file: string,
  lines: { readonly line: number; readonly lastLine: number },
): Place => {
  const count = files[file].trimEnd().split("\n").length;
  const [line, lastLine] = [lines.line, lines.lastLine].map((each) =>
    Math.max(1, Math.min(each, count)),
  );
  return lastLine > line ? { file, line, lastLine } : { file, line };
};

/** `at` is the place of a fault that has none, and of an action that is later judged illegal. */
export const withDefaultPlace = (answer: Answer, at: Place): Answer => {
  if (!("fault" in answer)) return { ...answer, at };
  return answer.fault.line === undefined ? { fault: { ...answer.fault, ...at } } : answer;
};
