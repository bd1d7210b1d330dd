import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import { linesOf, press, tally, textOfLines, ticks } from "../../model/recording/tally.js";
import { edited, verified } from "./sources.js";

const LINES = linesOf([press("a"), ticks(1250)]);
const OTHER = "made under other rules (tally rules 2; this Tickfold has 1)";

it.each([
  ["nothing changed", LINES, "identical", "identical (1,250 ticks)"],
  [
    "another key",
    edited(LINES, 2, { key: "bb" }),
    "differs",
    "differs at the keyframe of tick 300 (line 5): sum is",
  ],
  [
    "another seed",
    edited(LINES, 0, { seed: 2 }),
    "differs",
    "tick 0 (line 2): sum is 1, but should be 2",
  ],
  [
    "another digest",
    edited(LINES, -1, { digest: "0" }),
    "differs",
    'the end of tick 1,250 (line 13): digest is "0"',
  ],
  [
    "another outcome",
    edited(LINES, -1, { outcome: {} }),
    "differs",
    "outcome is an object, but should be null",
  ],
  ["no end", LINES.slice(0, -1), "cut short", "cut short after tick 1,250"],
  ["only a header", LINES.slice(0, 1), "cut short", "cut short after tick 0"],
  ["no end, and another key", edited(LINES, 2, { key: "bb" }).slice(0, -1), "differs", "tick 300"],
  ["other rules", edited(LINES, 0, { rules: 2 }), "other rules", OTHER],
  [
    "other rules and another shape",
    edited(edited(LINES, 0, { rules: 2 }), 1, { world: [] }),
    "other rules",
    OTHER,
  ],
  [
    "a bad line",
    `${textOfLines(LINES.slice(0, 4))}?\n`,
    "damaged",
    "damaged: line 5, column 1: not JSON",
  ],
])("judges a file with %s", async (_, content, verdict, words) =>
  expect(await verified(content)).toEqual({ verdict, text: expect.stringContaining(words) }),
);

it("finds a change of behaviour that kept its rules number", async () => {
  const update = (world, message) => (world.tick === 700 ? world : tally.update(world, message));
  expect((await verified(LINES, { simulation: { ...tally, update } })).text).toBe(
    "differs at the keyframe of tick 900 (line 9): tick is 900, but should be 700",
  );
});

it("takes a header that cannot start for damage", async () => {
  const simulation = { ...tally, init: () => E.left({ message: "no room" }) };
  expect(await verified(LINES, { simulation })).toEqual({
    verdict: "damaged",
    text: "damaged: its header: no room",
  });
});
