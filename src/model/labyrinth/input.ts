/** A harness's input: JSON values one after another, with or without anything between them. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "../codec.js";
import { parseJson } from "../json.js";
import { refuse, within, type Result } from "../problem.js";
import { counted, listed } from "../words.js";

/** A string, which may be cut short; a bracket; or a run of anything else. */
const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"?|[[\]{}]|[^\s"[\]{}]+/g;

/** Where the first `most` values start. Whether they are JSON is for the parser to say. */
const startsIn = (text: string, most: number): readonly number[] => {
  const starts: number[] = [];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(TOKENS)) {
    if (depth === 0 && starts.push(index) === most) break;
    if (token === "[" || token === "{") depth++;
    else if (depth > 0 && (token === "]" || token === "}")) depth--;
  }
  return starts;
};

/** The value is padded to its own column, so that a syntax error gives its place in the input. */
const parseAt = (text: string, start: number, end?: number): Result<unknown> => {
  const lines = text.slice(0, start).split("\n");
  return parseJson(
    " ".repeat(lines[lines.length - 1].length) + text.slice(start, end),
    lines.length,
  );
};

/** Reads all the values, whatever they are. There may be `most` of them. */
export const parseSequence = (text: string, most: number): Result<readonly unknown[]> => {
  const starts = startsIn(text, most + 1);
  return pipe(
    starts.slice(0, most),
    E.traverseReadonlyArrayWithIndex((index, start) => parseAt(text, start, starts[index + 1])),
    E.tap(() =>
      starts.length > most
        ? refuse(`expected at most ${counted(most, "JSON value")}, found more`)
        : E.right(null),
    ),
  );
};

/**
 * Reads one value for each of the named codecs, in their order. A refusal starts with the name of
 * the value at fault.
 */
export const parseValues = <Wanted extends c.Props>(
  text: string,
  wanted: Wanted,
): Result<c.Struct<Wanted, {}>> => {
  const names = Object.keys(wanted);
  const starts = startsIn(text, names.length + 1);
  const expected = `expected ${counted(names.length, "JSON value")} (${listed(names, "and")})`;
  const valueOf = (index: number, name: string): Result<readonly [string, unknown]> =>
    index >= starts.length
      ? refuse(`${expected}, found ${starts.length}`)
      : pipe(
          parseAt(text, starts[index], starts[index + 1]),
          E.flatMap((value) => c.decode(wanted[name], value)),
          within(name),
          E.map((value) => [name, value]),
        );
  return pipe(
    E.traverseReadonlyArrayWithIndex(valueOf)(names),
    E.flatMap((entries) =>
      starts.length > names.length
        ? refuse(`${expected}, found more`)
        : c.decode(c.struct(wanted), Object.fromEntries(entries)),
    ),
  );
};
