import * as E from "fp-ts/lib/Either.js";
import { outlineOf, readJson } from "./json-data.js";
import { firstFault } from "./json-fault.js";
import { MAX_JSON_DEPTH } from "./limits.js";
import { refuse, type Result } from "./problem.js";

/** Parses JSON from outside. A refusal names the line, counting from `firstLine`, and the cause. */
export const parseJson = (text: string, firstLine = 1): Result<unknown> => {
  const read = readJson(text);
  return E.isRight(read) ? read : refuse(firstFault(text, firstLine));
};

/** Whether text could be the start of a JSON object that was cut off. */
export const isUnfinishedJson = (text: string): boolean => {
  const { depth } = outlineOf(text);
  return text.trimStart().startsWith("{") && depth > 0 && depth <= MAX_JSON_DEPTH;
};
