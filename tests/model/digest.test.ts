import { createHash } from "node:crypto";
import { expect, it } from "vitest";
import { digest } from "../../src/model/digest.js";

it("is the start of the SHA-256 of the JSON with its keys sorted", () => {
  const expected = createHash("sha256")
    .update('{"a":[1,"é"],"b":{"c":null,"d":0.1}}')
    .digest("hex");
  expect(digest({ b: { d: 0.1, c: null }, a: [1, "é"] })).toBe(expected.slice(0, 16));
});

it("sees the last bit of a number, and the order of a list", () => {
  expect(digest(0.1 + 0.2)).not.toBe(digest(0.3));
  expect(digest([1, 2])).not.toBe(digest([2, 1]));
});
