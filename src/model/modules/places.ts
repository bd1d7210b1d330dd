/** Finds the user's own file and line behind a place in their compiled module. */
import { originalPositionFor, TraceMap } from "@jridgewell/trace-mapping";
import { isObject } from "../codec.js";
import { errorOf, mistakeIn } from "../mistake.js";
import { scriptNameOf, type CompiledModule } from "./source.js";

/** The names in a source map that are not the user's files. */
const NOT_THEIRS = /^tickfold:|node_modules\//;

export interface Places {
  /** The user's file and line at a line and a column of the code, both from 1. */
  at(line: number, column: number): string | undefined;
  /** Where one of the module's functions begins. */
  of(culprit: unknown): string | undefined;
}

export const placesIn = ({ code, map }: CompiledModule): Places => {
  let traced: TraceMap | undefined;
  const at = (line: number, column: number): string | undefined => {
    const found = originalPositionFor((traced ??= new TraceMap(map)), { line, column: column - 1 });
    return found.source === null || NOT_THEIRS.test(found.source)
      ? undefined
      : `${decodeURI(found.source)}, line ${found.line}`;
  };
  return {
    at,
    of: (culprit) => {
      const index = typeof culprit === "function" ? code.indexOf(String(culprit)) : -1;
      const lines = code.slice(0, index).split("\n");
      return index < 0 ? undefined : at(lines.length, lines[lines.length - 1].length + 1);
    },
  };
};

/** How engines word a write to frozen data. */
const WRITE_TO_FROZEN = /read[- ]?only|not extensible|cannot delete|non-configurable|non-writable/i;

const CHANGED_IN_PLACE =
  "this changes a value in place, which would spoil the past that it is also part of; " +
  "return a new one, such as { ...state, x: 1 } or [...list, item]";

const explanationOf = (message: string): string =>
  WRITE_TO_FROZEN.test(message) ? `${CHANGED_IN_PLACE} (${message})` : message;

/** Gives an error the user's file and line. `called` is the function that it came out of. */
export type Explain = (thrown: unknown, called?: unknown) => Error;

export const explainerFor = (module: CompiledModule): Explain => {
  const places = placesIn(module);
  const frames = new RegExp(`${scriptNameOf(module)}:(\\d+):(\\d+)`, "g");
  const innermost = (thrown: unknown): string | undefined =>
    Array.from(
      (isObject(thrown) ? String(thrown.stack) : "").matchAll(frames),
      ([, line, column]) => places.at(Number(line), Number(column)),
    ).find(Boolean);
  return (thrown, called) => {
    const known = mistakeIn(thrown);
    if (known.place !== undefined) return errorOf(known);
    const place = places.of(known.culprit) ?? innermost(thrown) ?? places.of(called) ?? module.name;
    return errorOf({ ...known, place, explanation: explanationOf(known.explanation) });
  };
};
