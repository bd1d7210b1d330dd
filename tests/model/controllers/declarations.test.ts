import { expect, it } from "vitest";
import * as c from "../../../src/model/codec.js";
import { typeText } from "../../../src/model/controllers/declarations.js";

it.each([
  [c.list(c.nullable(c.integer())), "Array<number | null>"],
  [c.tuple(c.string, c.boolean), "[string, boolean]"],
  [c.dictionary(c.json), "Record<string, unknown>"],
  [c.choice(-1, 'a"b'), '-1 | "a\\"b"'],
  [
    c.struct({ "top-speed": c.number() }, { turn: c.integer(-1, 1) }),
    '{\n  "top-speed": number;\n  /** A whole number from -1 to 1. */\n  turn?: number;\n}',
  ],
])("writes codec %# as a type", (codec, text) => {
  expect(typeText(codec)).toBe(text);
});
