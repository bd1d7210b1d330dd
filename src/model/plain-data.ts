/** Holds a user's value to what a recording can store, and freezes it against change in place. */
import { hasParts } from "./difference.js";
import { MAX_JSON_DEPTH } from "./limits.js";
import { clipped } from "./words.js";

/** A keyframe's line and the World wrap a value in a few levels more. */
const MAX_DEPTH = MAX_JSON_DEPTH - 4;

/** A part that JSON cannot hold. */
class Flaw {
  path = "";
  constructor(readonly cause: string) {}
}

const causeFor = (value: unknown): string => {
  if (value === undefined) return "undefined; check the spelling, or use null for nothing";
  if (Number.isNaN(value)) return "NaN, which comes of arithmetic on something that is no number";
  if (typeof value === "number") return `${value}, which a recording cannot hold`;
  if (typeof value === "function") return "a function; call it, and keep what it gives";
  const kind = hasParts(value) ? `a ${value.constructor.name}` : `a ${typeof value}`;
  return `${kind}; a recording holds only numbers, text, true, false, null, lists and plain objects`;
};

const isPlain = (value: object): boolean =>
  [Object.prototype, Array.prototype, null].includes(Object.getPrototypeOf(value));

const seal = (value: unknown, before: unknown, depth: number): unknown => {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  if (typeof value === "number" && Number.isFinite(value)) return value + 0;
  if (!hasParts(value) || !isPlain(value)) return new Flaw(causeFor(value));
  if (value === before && Object.isFrozen(value)) return value;
  if (depth > MAX_DEPTH) return new Flaw(`nested more than ${MAX_DEPTH} deep, or inside itself`);
  const isList = Array.isArray(value);
  let copy: object | undefined;
  for (const key of isList ? value.keys() : Object.keys(value)) {
    const part = seal(value[key], hasParts(before) ? before[key] : undefined, depth + 1);
    if (part instanceof Flaw)
      return Object.assign(part, { path: (isList ? `[${key}]` : `.${key}`) + part.path });
    if (Object.is(part, value[key])) continue;
    copy = Object.assign(copy ?? Object.assign(isList ? [] : {}, value), { [key]: part });
  }
  return Object.freeze(copy ?? value);
};

/**
 * The value, frozen all through and with each -0 as 0. What it shares with `before` is not looked at
 * again. `onFlaw` is told of a part that JSON cannot hold, as in ".y is undefined".
 */
export const sealed = <A>(value: A, before: unknown, onFlaw: (flaw: string) => never): A => {
  const result = seal(value, before, 0);
  // What comes back has the value's own shape.
  return result instanceof Flaw
    ? onFlaw(`${clipped(result.path, 80)} is ${result.cause}`)
    : (result as A);
};
