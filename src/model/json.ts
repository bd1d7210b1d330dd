import * as E from "fp-ts/lib/Either.js";
import { readJson } from "./json-data.js";
import { firstFault } from "./json-fault.js";
import { refuse, type Result } from "./problem.js";

/** Parses JSON from outside. A refusal names the line, counting from `firstLine`, and the cause. */
export const parseJson = (text: string, firstLine = 1): Result<unknown> => {
  const read = readJson(text);
  return E.isRight(read) ? read : refuse(firstFault(text, firstLine));
};
