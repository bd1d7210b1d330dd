/** JSON for code that need not say what is wrong with a text. `parseJson` in json.ts does say. */
import * as E from "fp-ts/lib/Either.js";
import { hasParts } from "./difference.js";
import { MAX_JSON_DEPTH } from "./limits.js";
import { refuse, type Result } from "./problem.js";

interface Outline {
  /** The brackets that are still open at the end, or one more than the limit. */
  readonly depth: number;
  readonly fields: number;
}

/** Runs before the parser, which would spend seconds and gigabytes on a file of open brackets. */
export const outlineOf = (text: string): Outline => {
  let [depth, fields, inString] = [0, 0, false];
  for (let at = 0; at < text.length && depth <= MAX_JSON_DEPTH; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === "\\");
    else if (character === ":") fields++;
    else if (character === "]" || character === "}") depth--;
    else if (character === "[" || character === "{") depth++;
  }
  return { depth, fields };
};

const fieldsIn = (value: unknown): number => {
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += fieldsIn(item);
  else if (hasParts(value)) for (const key in value) count += 1 + fieldsIn(value[key]);
  return count;
};

/** A field that is given twice is refused, since there is no telling which was meant. */
export const readJson = (text: string): Result<unknown> => {
  const { depth, fields } = outlineOf(text);
  const parsed = depth === 0 && E.tryCatch((): unknown => JSON.parse(text), E.toError);
  return parsed && E.isRight(parsed) && fieldsIn(parsed.right) === fields
    ? parsed
    : refuse("not JSON");
};

/** The value as a file would give it back: a copy, without `undefined` and with -0 as 0. */
export const throughJson = <A>(value: A): A => JSON.parse(JSON.stringify(value));
