/** The courses' own formats stand up to the same treatment as ours. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseMatch } from "../../src/effects/labyrinth/harnesses.js";
import { labyrinth } from "../../src/labyrinth.js";
import { parseLandscape } from "../../src/model/lander/landscape-file.js";
import { textOf } from "../../src/model/text.js";
import { accepted, refusal } from "../results.js";
import { expectValueOrClearRefusal, mutated, SAVINGS } from "./mutations.js";

describe("a landscape", () => {
  const text = readFileSync("docs/examples/lander/cave.txt", "utf8");

  it.each(Object.entries(SAVINGS))("is the same with %s", (_, saved) =>
    expect(accepted(parseLandscape(textOf(saved(text))))).toEqual(accepted(parseLandscape(text))),
  );

  it("when mutated, gives just the numbers in it or is clearly refused", () =>
    fc.assert(
      fc.property(mutated(text), (changed) =>
        expectValueOrClearRefusal(parseLandscape(changed), (points) =>
          expect(points.flat()).toEqual(changed.match(/\S+/g).map((word) => Number(word) + 0)),
        ),
      ),
      { numRuns: 500 },
    ));

  it("refuses a decimal comma at its line", () =>
    expect(refusal(parseLandscape("0 1\n2 3,5\n"))).toMatch(/^line 2: .*"3,5"/));
});

describe("a harness's input", () => {
  const text = readFileSync("docs/examples/labyrinth/game.txt", "utf8");
  const parse = (input) => parseMatch(labyrinth, input);

  it.each(Object.entries(SAVINGS))("is the same with %s", (_, saved) =>
    expect(accepted(parse(textOf(saved(text))))).toEqual(accepted(parse(text))),
  );

  it("when mutated, gives just the values in it or is clearly refused", () =>
    fc.assert(
      fc.property(mutated(text), (changed) =>
        expectValueOrClearRefusal(parse(changed), ({ specs, scenario }) => {
          const [givenSpecs, state] = JSON.parse(`[${changed.replace("{", ",{")}]`);
          expect(JSON.stringify([specs, scenario.state])).toBe(JSON.stringify([givenSpecs, state]));
        }),
      ),
      { numRuns: 500 },
    ));
});
