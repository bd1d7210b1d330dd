import * as E from "fp-ts/lib/Either.js";
import { printParseErrorCode, visit, type JSONVisitor } from "jsonc-parser";
import { hasParts } from "./difference.js";
import { MAX_JSON_DEPTH } from "./limits.js";
import { refuse, type Result } from "./problem.js";
import { quoted } from "./words.js";

const TOO_DEEP = `nested more than ${MAX_JSON_DEPTH} deep, which is the limit`;

interface Outline {
  /** The brackets that are still open at the end, or one more than the limit. */
  readonly depth: number;
  readonly fields: number;
}

/** Runs before the parser, which would spend seconds and gigabytes on a file of open brackets. */
const outlineOf = (text: string): Outline => {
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

const EXPECTED: Readonly<Record<string, string>> = {
  PropertyNameExpected: "a field name in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a closing }",
  CloseBracketExpected: "a closing ]",
  EndOfFileExpected: "nothing more",
  UnexpectedEndOfString: "a closing quote",
  InvalidEscapeCharacter: "\\\\ for a backslash",
};

/** NaN or an infinity, as JavaScript, Python, Java, C, Go and Rust print them. */
export const NOT_FINITE = String.raw`[+-]?\b(?:nan|inf(?:inity)?)\b`;
export const MUST_BE_FINITE = "a number must be finite";

/** Before a colon, such a word is a field's name. */
const NOT_FINITE_VALUE = new RegExp(String.raw`^${NOT_FINITE}(?!\s*:)`, "i");

/** `rest` is the text from the token on. */
const causeOf = (code: string, before: string, token: string, rest: string): string => {
  const [number] = NOT_FINITE_VALUE.exec(rest) ?? [];
  if (number !== undefined) return `found ${number}; ${MUST_BE_FINITE}`;
  if (/,\s*$/.test(before) && /^[\]}]/.test(token)) return `a trailing comma before ${token}`;
  if (/\d,$/.test(before) && /^\d/.test(token)) return "a decimal comma; write a point instead";
  if (code === "InvalidCommentToken") return "a comment, which JSON does not allow";
  if (/^['‘“]/.test(token)) return `${quoted(token)} needs plain double quotes`;
  if (/^[\s\p{Cf}]/u.test(token)) return "an invisible character, such as a no-break space";
  if (token.includes("\0")) return "a zero byte; save the file as UTF-8";
  if (/^(True|False|None)$/.test(token)) return `found ${token}; write true, false or null`;
  const found = token === "" ? "the end" : quoted(token);
  const isBareName = /[{,]\s*$/.test(before) && /^\w+$/.test(token) && code === "InvalidSymbol";
  return isBareName
    ? `${token.slice(0, 40)} needs double quotes`
    : `expected ${EXPECTED[code] ?? "a value"}, found ${found}`;
};

/** Engines word their errors differently, and some give no place, so we parse again to find it. */
const firstFault = (text: string, firstLine: number): string => {
  const stop = (line: number, column: number, cause: string): never => {
    throw new SyntaxError(`line ${firstLine + line}, column ${column + 1}: ${cause}`);
  };
  const open: Set<string>[] = [];
  const begin = (_at: number, _length: number, line: number): void => {
    if (open.push(new Set()) > MAX_JSON_DEPTH)
      throw new SyntaxError(`line ${firstLine + line}: ${TOO_DEEP}`);
  };
  const end = (): void => void open.pop();
  const visitor: JSONVisitor = {
    onObjectBegin: begin,
    onArrayBegin: begin,
    onObjectEnd: end,
    onArrayEnd: end,
    onObjectProperty: (name, _at, _length, line, column) => {
      const names = open[open.length - 1];
      if (names.has(name)) stop(line, column, `the field ${quoted(name)} is given twice`);
      names.add(name);
    },
    onError: (code, at, length, line, column) => {
      const [before, token] = [text.slice(Math.max(0, at - 200), at), text.slice(at, at + length)];
      const cause = causeOf(printParseErrorCode(code), before, token, text.slice(at, at + 200));
      stop(line, column, `not JSON: ${cause}`);
    },
  };
  const again = E.tryCatch(() => visit(text, visitor, { disallowComments: true }), E.toError);
  return E.isLeft(again) ? again.left.message : `line ${firstLine}: not JSON`;
};

/**
 * Parses JSON from outside. `firstLine` is where the text starts in its file. A field that is given
 * twice is refused, since there is no telling which was meant.
 */
export const parseJson = (text: string, firstLine = 1): Result<unknown> => {
  const { depth, fields } = outlineOf(text);
  const parsed = depth === 0 && E.tryCatch((): unknown => JSON.parse(text), E.toError);
  return parsed && E.isRight(parsed) && fieldsIn(parsed.right) === fields
    ? parsed
    : refuse(firstFault(text, firstLine));
};

/** Whether text could be the start of a JSON object that was cut off. */
export const isUnfinishedJson = (text: string): boolean => {
  const { depth } = outlineOf(text);
  return text.trimStart().startsWith("{") && depth > 0 && depth <= MAX_JSON_DEPTH;
};

/** The value as a file would give it back: a copy, without `undefined` and with -0 as 0. */
export const throughJson = <A>(value: A): A => JSON.parse(JSON.stringify(value));
