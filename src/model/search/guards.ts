import { firstDifference, hasParts } from "../difference.js";

/** The same value, made so that changing any part of it throws. */
export const deepFreeze = <A>(value: A): A => {
  if (hasParts(value) && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
};

export const requireSame = (what: string, found: unknown, expected: unknown): void => {
  const difference = firstDifference(found, expected);
  if (difference !== null) throw new Error(`${what}: ${difference}`);
};
