/** QuickJS says only "not a function", where Node says "f is not a function". This adds the name. */
import type { Fault } from "../../answer.js";
import { isObject } from "../../codec.js";
import { listed } from "../../words.js";
import { framesIn, unpackingsNear } from "./blame.js";
import { calleesAt } from "./callees.js";
import { faultOf } from "./errors.js";
import type { Modules } from "./modules.js";
import { spanOf } from "./outline.js";

const [NOT_CALLABLE, NOT_ITERABLE, NOTHING] = [
  "not a function",
  "not iterable",
  "undefined or null",
];

/** What each of the engine's messages says is wrong with a value. */
const FLAWS = new Map([
  ["not a function", NOT_CALLABLE],
  ["value is not iterable", NOT_ITERABLE],
  ["cannot read property 'Symbol.iterator' of undefined", `undefined, so ${NOT_ITERABLE}`],
  ["cannot read property 'Symbol.iterator' of null", `null, so ${NOT_ITERABLE}`],
  ["Cannot convert undefined or null to object", NOTHING],
]);

const BUILT_IN_FRAME = /^\s*at (\w+) \(native\)/;

/**
 * The fault with its culprit's name, or with each name that it could be. `isBuiltIn` tells whether
 * a name such as `Math.max` is a function, which rules it out.
 */
export const faultWithCulprit = (
  modules: Modules,
  thrown: unknown,
  isBuiltIn: (name: string) => boolean,
): Fault | undefined => {
  if (!isObject(thrown)) return undefined;
  const flaw = FLAWS.get(String(thrown.message));
  const frame = framesIn(modules, thrown.stack).at(0);
  if (flaw === undefined || frame === undefined || thrown.name !== "TypeError") return undefined;
  const saying = (message: string): Fault => faultOf({ name: thrown.name, message });
  const anyOf = (names: readonly string[]): string => listed([...new Set(names)], "or");

  const [, builtIn] = BUILT_IN_FRAME.exec(String(thrown.stack)) ?? [];
  if (builtIn !== undefined) return saying(`${builtIn} was given something that is ${flaw}`);

  if (flaw === NOT_CALLABLE) {
    const callees = calleesAt(modules, frame).filter(({ name }) => !isBuiltIn(name));
    if (callees.length === 0) return undefined;
    const { line, lastLine } = spanOf(callees.map((each) => ({ ...each, lastLine: each.line })));
    const fault = saying(`${anyOf(callees.map(({ name }) => name))} is ${flaw}`);
    return { ...fault, file: frame.file, line, ...(lastLine > line && { lastLine }) };
  }

  const values = unpackingsNear(modules, frame)
    .filter(({ isIteration }) => isIteration === (flaw !== NOTHING))
    .map(({ value }) => value);
  return values.length === 0
    ? undefined
    : saying(`cannot take apart ${anyOf(values)}, which is ${flaw}`);
};
