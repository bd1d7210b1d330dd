/** Each simulation's frozen recording, tampered with. */
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { picture, simulations } from "../../../src/index.js";
import { expectValueOrClearRefusal, withOddPart } from "../../model/mutations.js";
import { ticks } from "../../model/recording/tally.js";
import { replayed } from "./sources.js";

const MARKUP = '"><script>alert(1)</script>';

describe.each(simulations)("$id", (simulation) => {
  const [header, ...lines] = readFileSync(`tests/recordings/${simulation.id}.jsonl`, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const [first, end] = [lines[0], lines.at(-1)];
  const messages = lines.filter(({ world }) => world === undefined).slice(0, 12);

  it("plays and draws a World with any odd part, or refuses it clearly", () =>
    fc.assert(
      fc.asyncProperty(
        fc.oneof(withOddPart(first.world), withOddPart(end.world)),
        async (world) => {
          const file = [header, { ...first, world }, ...messages, ticks(2)];
          expectValueOrClearRefusal(await replayed(file, { simulation }), ({ value }) => {
            expect(picture(simulation, value)).toMatch(/^<svg /);
            simulation.seats?.scores(value);
            if (simulation.outcome(value) !== null) simulation.verdict?.(value, {});
          });
        },
      ),
      { numRuns: 2 * fc.readConfigureGlobal().numRuns },
    ));

  it("draws markup in a name as text", () => {
    const names = Object.fromEntries([0, 1, 2, 3].map((seat) => [seat, MARKUP]));
    for (const { world } of [first, end])
      expect(picture(simulation, world, { names })).not.toContain("<script");
  });
});
