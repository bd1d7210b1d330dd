import { expect, it } from "vitest";
import { pressFor, shortestTurn } from "../../src/model/turning.js";

it.each([
  [10, 40, 30],
  [40, 10, -30],
  [350, 10, 20],
  [10, 350, -20],
  [0, 180, -180],
  [-90, 720, 90],
])("turns from %i to %i by %i", (from, to, turn) => {
  expect(shortestTurn(from, to)).toBe(turn);
});

it("presses an arrow only if that brings the heading nearer", () => {
  expect([-90, -6, -5, 0, 5, 6, 90].map((turn) => pressFor(turn, 10))).toEqual([
    -1, -1, 0, 0, 0, 1, 1,
  ]);
});
