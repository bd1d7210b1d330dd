import * as E from "fp-ts/lib/Either.js";
import { printParseErrorCode, visit } from "jsonc-parser";
import { MAX_JSON_DEPTH } from "./limits.js";
import { refuse, type Result } from "./problem.js";
import { quoted } from "./words.js";

const TOO_DEEP = `nested more than ${MAX_JSON_DEPTH} deep, which is the limit`;

/** Runs before the parser, which would spend seconds and gigabytes on a file of open brackets. */
const isTooDeep = (text: string): boolean => {
  let depth = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') inString = !inString;
    else if (inString) at += Number(character === "\\");
    else if (character === "]" || character === "}") depth--;
    else if ((character === "[" || character === "{") && ++depth > MAX_JSON_DEPTH) return true;
  }
  return false;
};

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a field name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "nothing more",
  UnexpectedEndOfString: "a closing quote",
};

const causeOf = (code: string, before: string, token: string): string => {
  if (/,\s*$/.test(before) && /^[\]}]/.test(token)) return `a trailing comma before ${token}`;
  if (/\d,$/.test(before) && /^\d/.test(token)) return "a decimal comma; write a point instead";
  if (code === "InvalidCommentToken") return "a comment, which JSON does not allow";
  if (/^['‘“]/.test(token)) return `${quoted(token)} needs plain double quotes`;
  const found = token === "" ? "the end" : quoted(token);
  return `expected ${EXPECTED[code] ?? "a value"}, found ${found}`;
};

/** Engines word their syntax errors differently, and some give no place, so we parse again. */
const syntaxError = (text: string, firstLine: number): string => {
  const stopAtFirst = (code: number, at: number, length: number, line: number, column: number) => {
    const before = text.slice(Math.max(0, at - 200), at);
    const cause = causeOf(printParseErrorCode(code), before, text.slice(at, at + length));
    throw new SyntaxError(`line ${firstLine + line}, column ${column + 1}: not JSON: ${cause}`);
  };
  const again = E.tryCatch(
    () => visit(text, { onError: stopAtFirst }, { disallowComments: true }),
    E.toError,
  );
  return E.isLeft(again) ? again.left.message : `line ${firstLine}: not JSON`;
};

/** Parses JSON from outside. `firstLine` is where the text starts in its file. */
export const parseJson = (text: string, firstLine = 1): Result<unknown> => {
  if (isTooDeep(text)) return refuse(`line ${firstLine}: ${TOO_DEEP}`);
  try {
    return E.right(JSON.parse(text));
  } catch {
    return refuse(syntaxError(text, firstLine));
  }
};

/** Whether text could be the start of a JSON object that was cut off. */
export const isUnfinishedJson = (text: string): boolean =>
  text.trimStart().startsWith("{") &&
  !isTooDeep(text) &&
  E.isLeft(E.tryCatch((): unknown => JSON.parse(text), E.toError));

/** The value as a file would give it back: a copy, without `undefined` and with -0 as 0. */
export const throughJson = <A>(value: A): A => JSON.parse(JSON.stringify(value));
