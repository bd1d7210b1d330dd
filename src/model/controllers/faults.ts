/** The faults that a controller in any language can have, in words. */
import * as E from "fp-ts/lib/Either.js";
import type { Answer, Fault, Place } from "../answer.js";
import { parseJson } from "../json.js";
import { megabytes } from "../limits.js";
import { clipped, counted, grouped, printable, rounded } from "../words.js";
import { MAX_ACTION_LENGTH, MAX_MEMORY_BYTES, secondsPerTurn } from "./budget.js";

const MAX_DETAIL_LENGTH = 300;

/** A controller's own words, fit for one line of a recording, a table or a terminal. */
export const asDetail = (text: string): string =>
  printable(clipped(text, MAX_DETAIL_LENGTH).replace(/\s+/g, " "));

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

const illegal = (cause: string): Answer => ({
  fault: { reason: "illegal", detail: asDetail(`its action: ${cause}`) },
});

export const TOO_LONG = illegal(
  `longer than the limit of ${grouped(MAX_ACTION_LENGTH)} characters`,
);

/**
 * A script's reply is its action as JSON, or "!" and the reason that it cannot be written so. It is
 * empty if the script returned nothing.
 */
export const answerOf = (reply: string): Answer => {
  if (reply === "") return { action: null, isNothing: true };
  if (reply.length > MAX_ACTION_LENGTH) return TOO_LONG;
  if (reply.startsWith("!")) return illegal(reply.slice(1));
  const action = parseJson(reply);
  return E.isRight(action) ? { action: action.right } : illegal(action.left.message);
};

/** `at` is the place of a fault that has none, and of an action that is later judged illegal. */
export const placed = (answer: Answer, at: Place): Answer => {
  if (!("fault" in answer)) return { ...answer, at };
  return answer.fault.line === undefined ? { fault: { ...answer.fault, ...at } } : answer;
};
