import { expect, it } from "vitest";
import { originOf, otherSources } from "../../../src/model/workbench/other-sources.js";

const HERE = "site/cs1/assignment/Lab%202/park";
const BEFORE = "site/cs1/assignment/Lab%20two/park";
const KEYS = [
  HERE,
  "site/cs1/assignment/Lab%202/avoid",
  ...["", ":python", "/file", "/language", "/earlier/2", ":python/earlier"].map(
    (end) => BEFORE + end,
  ),
  "site/other/task/arena/avoid",
  "task/arena/avoid",
];

const offeredIn = (language, sourceKey = HERE) =>
  otherSources({
    run: { simulation: { id: "arena" } },
    code: {
      language,
      role: "robot",
      challenge: { sourceKey, task: { role: "robot" } },
      sources: Object.fromEntries(KEYS.map((key) => [key, "text"])),
    },
    challenges: { ladder: { challenges: [{ sourceKey: KEYS[1] }] } },
  }).map(originOf);

it("offers the programs of other sites and titles, in the language on show", () => {
  expect(offeredIn("javascript")).toEqual(["Lab two, park", "/other/task/arena/avoid"]);
  expect(offeredIn("python")).toEqual(["Lab two, park"]);
});

it("offers none outside a published site", () =>
  expect(offeredIn("javascript", "task/arena/avoid")).toEqual([]));
