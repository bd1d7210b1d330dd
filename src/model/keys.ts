import * as c from "./codec.js";
import type { KeyMessage } from "./message.js";

/** The keys that are down, each with the number of ticks that it has been held. */
export const HeldKeys = c.dictionary(c.integer(0));
export type HeldKeys = c.TypeOf<typeof HeldKeys>;

export const NO_KEYS: HeldKeys = {};

/** A key that is already down cannot be pressed: that would be the system's key repeat. */
export const isPress = (held: HeldKeys, { key, down }: KeyMessage): boolean =>
  down && !Object.hasOwn(held, key);

export const keysAfter = (held: HeldKeys, message: KeyMessage): HeldKeys => {
  if (message.down) return isPress(held, message) ? { ...held, [message.key]: 0 } : held;
  return Object.fromEntries(Object.entries(held).filter(([key]) => key !== message.key));
};

export const keysAfterTick = (held: HeldKeys): HeldKeys => {
  let next: Record<string, number> | undefined;
  for (const key in held) (next ??= { ...held })[key]++;
  return next ?? held;
};

/** Whether a held key repeats now: once it has been down for `delay` ticks, then `every` ticks. */
export const repeats = (held: HeldKeys, key: string, delay: number, every = 1): boolean =>
  Object.hasOwn(held, key) && held[key] >= delay && (held[key] - delay) % every === 0;
