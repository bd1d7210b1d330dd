import fc from "fast-check";
import { expect, it } from "vitest";
import { firstDifference } from "../../src/model/difference.js";
import { digest } from "../../src/model/digest.js";
import { throughJson } from "../../src/model/json-data.js";

it.each([
  [{ a: 1, b: [] }, { b: [], a: 1 }, null],
  [{ a: [{ x: 1 }] }, { a: [{ x: 2 }] }, "a[0].x is 1, but should be 2"],
  [[1], [1, 2], "[1] is nothing, but should be 2"],
  [{ a: [] }, { a: {} }, "a is a list of 0, but should be an object"],
  [-0, 0, "it is -0, but should be 0"],
  [{}, { constructor: 1 }, "constructor is nothing, but should be 1"],
  [JSON.parse('{"__proto__":{}}'), {}, "__proto__ is an object, but should be nothing"],
])("compares %j with %j", (found, expected, words) =>
  expect(firstDifference(found, expected)).toBe(words),
);

it("finds a difference just when the digests differ", () => {
  const values = fc.jsonValue({ maxDepth: 2 }).map(throughJson);
  fc.assert(
    fc.property(values, values, (a, b) => {
      expect(firstDifference(a, throughJson(a))).toBeNull();
      expect(firstDifference(a, b) === null).toBe(digest(a) === digest(b));
    }),
  );
});
