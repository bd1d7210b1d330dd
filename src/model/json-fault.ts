/**
 * Where text stops being JSON, and why. Engines word this differently, and some give no place. A
 * second parser would be a twentieth of the page's first load, so this only follows the punctuation.
 */
import * as E from "fp-ts/lib/Either.js";
import { MAX_JSON_DEPTH } from "./limits.js";
import { quoted } from "./words.js";

/** NaN or an infinity, as JavaScript, Python, Java, C, Go and Rust print them. */
export const NOT_FINITE = String.raw`[+-]?\b(?:nan|inf(?:inity)?)\b`;
export const MUST_BE_FINITE = "a number must be finite";

/** Before a colon, such a word is a field's name. */
const NOT_FINITE_VALUE = new RegExp(String.raw`^${NOT_FINITE}(?!\s*:)`, "i");

/** A string, a word or a number, the start of a comment, any other mark, or the end. */
const TOKENS = /"[^"\\\r\n]*(?:\\.[^"\\\r\n]*)*"?|[^ \t\r\n{}[\]:,"/]+|\/[/*]|[^ \t\r\n]|$/g;

const VALUE = "a value";
const NAME = "a field name in double quotes";
const COLON = "a colon";
const COMMA = "a comma";
const NOTHING = "nothing more";

const expectedInString = (token: string): string => {
  if (!token.replace(/^"|\\./g, "").endsWith('"')) return "a closing quote";
  return token.includes("\t") ? "\\t for a tab" : "\\\\ for a backslash";
};

const causeOf = (expected: string, text: string, at: number, token: string): string => {
  const before = text.slice(Math.max(0, at - 200), at);
  const [number] = NOT_FINITE_VALUE.exec(text.slice(at, at + 200)) ?? [];
  if (number !== undefined) return `found ${number}; ${MUST_BE_FINITE}`;
  if (/,\s*$/.test(before) && /^[\]}]/.test(token)) return `a trailing comma before ${token}`;
  if (/\d,$/.test(before) && /^\d/.test(token)) return "a decimal comma; write a point instead";
  if (/^\/[/*]/.test(token)) return "a comment, which JSON does not allow";
  if (/^['‘“]/.test(token)) return `${quoted(token)} needs plain double quotes`;
  if (token.includes("\0")) return "a zero byte; save the file as UTF-8";
  if (/^(?!").*?[\s\p{Cf}]|(?!\t)\p{Cc}/u.test(token))
    return "an invisible character, such as a no-break space";
  if (/^(True|False|None)$/.test(token)) return `found ${token}; write true, false or null`;
  if (/[{,]\s*$/.test(before) && /^[a-z_]\w*$/i.test(token))
    return `${token.slice(0, 40)} needs double quotes`;
  return `expected ${expected}, found ${token === "" ? "the end" : quoted(token)}`;
};

/** `firstLine` is where the text starts in its file. */
export const firstFault = (text: string, firstLine: number): string => {
  /** For each open object, its names so far. An open list is null. */
  const open: (Set<unknown> | null)[] = [];
  let [expected, previous] = [VALUE, ""];
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    const fault = (cause: string, hasColumn = true): string => {
      const lines = text.slice(0, index).split(/\r\n?|\n/);
      const column = hasColumn ? `, column ${lines[lines.length - 1].length + 1}` : "";
      return `line ${firstLine + lines.length - 1}${column}: ${cause}`;
    };
    const notJson = (wanted: string): string =>
      fault(`not JSON: ${causeOf(wanted, text, index, token)}`);
    const names = open.at(-1);
    const closer = names ? "}" : "]";
    const mayClose = expected === COMMA || previous === "{" || previous === "[";
    const isString = token.startsWith('"');
    if (mayClose && token === closer) {
      open.pop();
      expected = open.length > 0 ? COMMA : NOTHING;
    } else if (expected === COMMA && token === ",") expected = names ? NAME : VALUE;
    else if (expected === COLON && token === ":") expected = VALUE;
    else if (expected === VALUE && (token === "{" || token === "[")) {
      if (open.push(token === "{" ? new Set() : null) > MAX_JSON_DEPTH)
        return fault(`nested more than ${MAX_JSON_DEPTH} deep, which is the limit`, false);
      expected = token === "{" ? NAME : VALUE;
    } else if (expected === VALUE || (expected === NAME && isString)) {
      const value = E.tryCatch((): unknown => JSON.parse(token), String);
      if (E.isLeft(value)) return notJson(isString ? expectedInString(token) : VALUE);
      if (expected === VALUE) expected = open.length > 0 ? COMMA : NOTHING;
      else if (names?.has(value.right))
        return fault(`the field ${quoted(String(value.right))} is given twice`);
      else {
        names?.add(value.right);
        expected = COLON;
      }
    } else return notJson(mayClose && token === "" ? `a closing ${closer}` : expected);
    previous = token;
  }
  return `line ${firstLine}: not JSON`;
};
