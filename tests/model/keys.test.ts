import { expect, it } from "vitest";
import { isPress, keysAfter, keysAfterTick, NO_KEYS, repeats } from "../../src/model/keys.js";
import { tap } from "../../src/model/message.js";

it.each(["a", "constructor", "__proto__"])("counts the ticks for which %s is held", (key) => {
  const [down, up] = tap(key);
  expect([isPress(NO_KEYS, down), isPress(NO_KEYS, up)]).toEqual([true, false]);
  const pressed = keysAfter(NO_KEYS, down);
  const held = keysAfterTick(keysAfterTick(pressed));
  expect([pressed, held].map(Object.entries)).toEqual([[[key, 0]], [[key, 2]]]);
  expect(keysAfter(held, down)).toBe(held);
  expect(Object.keys(keysAfter(held, up))).toEqual([]);
});

it("repeats after a delay, and then at a steady rate", () => {
  expect([2, 3, 4, 5, 6, 7].filter((ticks) => repeats({ a: ticks }, "a", 3, 2))).toEqual([3, 5, 7]);
  expect(repeats(NO_KEYS, "a", 0)).toBe(false);
});

it("makes nothing new when no key is down", () => expect(keysAfterTick(NO_KEYS)).toBe(NO_KEYS));

it("gets through a hostile World's hundred thousand keys", () => {
  const held = Object.fromEntries(Array.from({ length: 1e5 }, (_, index) => [`k${index}`, 0]));
  expect(keysAfterTick(held).k99999).toBe(1);
});
