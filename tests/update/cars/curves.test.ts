import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { canPark, frameOf } from "../../../src/model/cars/geometry.js";
import {
  goalOf,
  movesAlong,
  shortestCurve,
  turnsTo,
} from "../../../src/update/cars/drivers/curves.js";
import { LIMIT, opened } from "./games.js";

const { constants } = opened("classic");
const hundredths = (most) =>
  fc.integer({ min: -100 * most, max: 100 * most }).map((value) => value / 100);
const trips = fc.record({
  from: fc.record({ x: hundredths(200), y: hundredths(200), heading: hundredths(7) }).map(frameOf),
  gear: fc.constantFrom(1, -1),
  goal: hundredths(4).map((axis) => goalOf({ x: 0, y: 0, axis }, constants)),
});
const drive = (from, gear, goal) => [
  ...movesAlong(shortestCurve(from, gear, goal), from, gear, goal),
];

describe("the shortest curve", () => {
  it("ends on the square by legal moves, from any pose and in either gear", () => {
    fc.assert(
      fc.property(trips, ({ from, gear, goal }) => {
        const moves = drive(from, gear, goal);
        expect(moves.every(({ angle }) => Math.abs(angle) <= LIMIT)).toBe(true);
        expect(canPark(moves.at(-1)?.to ?? from, goal.bay, constants)).toBe(true);
      }),
    );
  });

  it("has an estimate that does not jump by a loop for a car that is following it", () => {
    fc.assert(
      fc.property(trips, ({ from, gear, goal }) => {
        const moves = drive(from, gear, goal).slice(0, -1);
        const excess = moves.map(({ to }, at) => turnsTo(to, gear, goal) - (moves.length - at));
        expect(Math.max(...excess)).toBeLessThan(3);
      }),
    );
  });

  it("is a straight line to a spot dead ahead", () => {
    const moves = drive(
      frameOf({ x: -100, y: 0, heading: 0 }),
      1,
      goalOf({ x: 0, y: 0, axis: 0 }, constants),
    );
    expect(moves).toHaveLength(19);
    for (const { angle } of moves) expect(angle).toBeCloseTo(0);
  });
});
