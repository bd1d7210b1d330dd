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
  "site/another/task/arena/avoid",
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

it.each(["javascript", "python"])(
  "offers the programs of other sites and titles to one who writes %s",
  (language) =>
    expect(offeredIn(language)).toEqual([
      "Lab two, park, in JavaScript",
      "Lab two, park, in Python",
      "/another/task/arena/avoid, in JavaScript",
    ]),
);

it("offers none outside a published site", () =>
  expect(offeredIn("javascript", "task/arena/avoid")).toEqual([]));
