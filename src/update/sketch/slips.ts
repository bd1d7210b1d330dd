/** Finds the misspelt name behind a sketch's mistake. */
import { isObject } from "../../model/codec.js";
import { hasParts } from "../../model/difference.js";
import { nearestName, quoted } from "../../model/words.js";

/** A copy of plain data that tells `onMissing` of each read of a field that is not there. */
const watched = <A>(value: A, path: string, onMissing: (words: string) => void): A => {
  if (!hasParts(value)) return value;
  // A proxy of frozen data could not give its parts watched in their turn.
  const copy: A & object = Object.assign(Array.isArray(value) ? [] : {}, value);
  return new Proxy(copy, {
    get: (target, key): unknown => {
      if (typeof key === "symbol") return Reflect.get(target, key);
      const place = Array.isArray(target) ? `${path}[${key}]` : `${path}.${key}`;
      if (key in target) return watched(Reflect.get(target, key), place, onMissing);
      const meant = Array.isArray(target) ? undefined : nearestName(key, Object.keys(target));
      onMissing(`${place}, which is not there${meant ? `; did you mean ${meant}?` : ""}`);
      return undefined;
    },
  });
};

/**
 * Calls a function that has just gone wrong again, and gives the last field that it read and did
 * not find, in words.
 */
export const missingFieldIn = (
  state: unknown,
  call: (state: unknown) => unknown,
): string | undefined => {
  let missing: string | undefined;
  try {
    call(watched(state, "state", (words) => (missing = words)));
  } catch {
    // It has thrown before, and that error is the one to tell.
  }
  return missing;
};

const lettersOf = (name: string): string => [...new Set(name.toLowerCase())].sort().join("");

/** Closer than `nearestName`, since "vx" beside "vy" is a field of its own. */
const isSlipFor = (name: string, known: string): boolean =>
  !/\d/.test(name + known) &&
  (name.toLowerCase() === known.toLowerCase() ||
    (lettersOf(name) === lettersOf(known) && Math.abs(name.length - known.length) <= 1));

/** A new field of the state that is evidently a slip for one that it had, in words. */
export const misspeltFieldIn = (state: unknown, before: unknown): string | null => {
  if (!isObject(state) || !isObject(before)) return null;
  for (const name in state) {
    if (name in before) continue;
    const meant = Object.keys(before).find((known) => isSlipFor(name, known));
    if (meant !== undefined)
      return `the field ${quoted(name)}; did you mean ${quoted(meant)}? If not, give it a value in init`;
  }
  return null;
};
