import * as E from "fp-ts/lib/Either.js";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sourcePath } from "../../../src/model/batch/paths.js";
import { parseSeeds } from "../../../src/model/batch/seeds.js";
import { parseShard } from "../../../src/model/batch/shard.js";

const pathOf = (name, paths = ["index.js"]) => {
  const files = Object.fromEntries(paths.map((path) => [path, ""]));
  return sourcePath({ type: "script", name, script: { entry: paths[0], files }, budget: 1 });
};

it("keeps any name under a path that every disk and shell takes as it is", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", maxLength: 300 }), (name) =>
      /^sources\/[a-z\d][a-z\d-]{0,24}[\da-f]{16}$/.test(pathOf(name)),
    ),
    { seed: 1 },
  );
  expect(pathOf("José Ñ")).toMatch(/^sources\/jose-n-/);
});

it.each([
  [["index.js", "lib/my maths.ts", "console.js"], false],
  [["<b>x.js"], true],
  [["index.js", "lib/AUX.js"], true],
  [["index.js", "lib./a.js"], true],
  [["index.js", "Car.js", "car.js"], true],
  [["index.js", "a.js", "a.js/b.js"], true],
  [[`${"a".repeat(200)}.js`], true],
])("zips %j only if some disk could not hold it", (paths, isZipped) => {
  expect(pathOf("a", paths).endsWith(".zip")).toBe(isZipped);
});

it("reads seeds and shards", () => {
  expect(parseSeeds("0..20")).toEqual(E.right({ first: 0, last: 20 }));
  expect(parseSeeds("7")).toEqual(E.right({ first: 7, last: 7 }));
  expect(parseShard("8/8")).toEqual(E.right({ index: 8, count: 8 }));
});

it.each([
  [parseSeeds, "1-20", "such as 1..20"],
  [parseSeeds, "9..1", "backwards"],
  [parseSeeds, "1..99999999999", "4,294,967,295"],
  [parseShard, "2", "such as 2/8"],
  [parseShard, "0/8", "count from 1"],
  [parseShard, "9/8", "count from 1"],
  [parseShard, "1/99999999", "limit"],
])("refuses a bad range or share (%#)", (parse, text, cause) => {
  expect(parse(text).left.message).toContain(cause);
});
