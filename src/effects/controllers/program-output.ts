/** The lines that a program writes, and what they amount to. */
import type { Readable } from "node:stream";
import * as E from "fp-ts/lib/Either.js";
import type { Answer, Fault } from "../../model/answer.js";
import { MAX_ACTION_LENGTH } from "../../model/controllers/budget.js";
import { illegal } from "../../model/controllers/faults.js";
import { TOO_LONG } from "../../model/controllers/reply.js";
import { MUST_BE_FINITE, NOT_FINITE } from "../../model/json-fault.js";
import { parseJson } from "../../model/json.js";
import { clipped } from "../../model/words.js";

/** Reads only as fast as lines are taken. A line that is past the limit comes in pieces. */
export async function* linesOf(stream: Readable): AsyncGenerator<string, undefined> {
  let rest = "";
  try {
    for await (const chunk of stream.setEncoding("utf8")) {
      const lines = `${rest}${chunk}`.split("\n");
      rest = lines[lines.length - 1].length > MAX_ACTION_LENGTH ? "" : (lines.pop() ?? "");
      for (const line of lines) if (line.trim() !== "") yield line.replace(/^\uFEFF|\r$/g, "");
    }
  } catch {
    // The pipe was closed from this end.
  }
  if (rest.trim() !== "") yield rest;
}

const LOG_HINT = "a log goes to standard error";

const shown = (line: string): string => `\`${clipped(line, 80)}\``;

/** It takes the field's name if there is one. Strings are matched too, so that the search steps over them. */
const NOT_FINITE_FIELD = new RegExp(
  String.raw`(?:"(?<field>\w+)"\s*:\s*)?(?<number>${NOT_FINITE})|"(?:[^"\\]|\\.)*"?`,
  "gi",
);

/** `refusal` is the parser's, which starts with a line number that means nothing here. */
const whyNotJson = (line: string, refusal: string): string => {
  if (!/^\s*[[{]/.test(line)) return `it wrote ${shown(line)}, which is not JSON; ${LOG_HINT}`;
  for (const { 0: match, groups: { field, number } = {}, index } of line.matchAll(NOT_FINITE_FIELD))
    if (number !== undefined) {
      const column = index + match.length - number.length + 1;
      const what = field === undefined ? number : `${number} for "${field}"`;
      return `it wrote ${what}, at column ${column} of ${shown(line)}; ${MUST_BE_FINITE}`;
    }
  return `it wrote ${shown(line)}: ${refusal.replace(/^line \d+[,:] /, "")}; ${LOG_HINT}`;
};

export const answerIn = (line: string): Answer => {
  if (line.length > MAX_ACTION_LENGTH) return TOO_LONG;
  const action = parseJson(line);
  return E.isRight(action)
    ? { action: action.right }
    : { fault: illegal(whyNotJson(line, action.left.message)) };
};

/** The fault of a line that came when every observation had its answer. */
export const secondAnswer = (line: string): Fault =>
  illegal(`it wrote a second answer to one observation: ${shown(line)}; ${LOG_HINT}`);
