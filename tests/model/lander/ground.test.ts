import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { groundBelow } from "../../../src/model/lander/landscape.js";
import { padsOf } from "../../../src/model/lander/pads.js";
import { segmentsMeet } from "../../../src/model/lander/segments.js";
import { randomTerrain } from "../../../src/model/lander/terrain.js";
import { seedRandom, withDice } from "../../../src/model/random.js";
import { ground } from "../../update/lander/flights.js";

const segment = (...numbers) => ground(...numbers).map(([x, y]) => ({ x, y }));

describe("two segments", () => {
  it.each([
    ["that cross", [5, -5, 5, 5], true],
    ["where an end touches the middle", [5, 0, 5, 5], true],
    ["where the middle touches an end", [10, -5, 10, 5], true],
    ["that stop short", [5, 0.001, 5, 5], false],
    ["that share an end", [10, 0, 12, 5], false],
    ["that overlap along one line", [5, 0, 15, 0], false],
    ["of which one is a point", [5, 0, 5, 0], false],
  ])("%s", (_, other, expected) => {
    const base = segment(0, 0, 10, 0);
    expect(segmentsMeet(base, segment(...other))).toBe(expected);
    expect(segmentsMeet(segment(...other).toReversed(), base)).toBe(expected);
  });
});

describe("ground with an overhang", () => {
  const cave = ground(0, 100, 90, 100, 90, 150, 30, 150, 30, 300, 75, 300, 200, 400, 219, 400);

  it("has pads on its top and on the cave's floor, but none underneath or too narrow", () => {
    expect(padsOf(cave, true)).toEqual([
      { left: 0, right: 90, y: 100, multiplier: 1 },
      { left: 30, right: 75, y: 300, multiplier: 2 },
    ]);
  });

  it("gives the first surface below a point", () => {
    const below = (x, y) => groundBelow(cave, { x, y });
    expect([below(50, 0), below(50, 200), below(300, 0)]).toEqual([100, 300, Infinity]);
  });
});

it("joins level segments into one pad, as far as the window goes", () => {
  expect(padsOf(ground(-50, 9, 10, 9, 25, 9), false)).toEqual([
    { left: 0, right: 25, y: 9, multiplier: 1 },
  ]);
});

it("seeds 20 points from side to side, with one pad of each worth and level ends", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const [terrain] = withDice(seedRandom(seed), randomTerrain);
      expect(terrain).toHaveLength(20);
      expect([terrain[0][0], terrain[19]]).toEqual([0, [640, terrain[0][1]]]);
      expect(terrain.slice(1).every(([x], index) => x > terrain[index][0])).toBe(true);
      const worths = padsOf(terrain, true).map((pad) => pad.multiplier);
      expect(worths.toSorted((a, b) => a - b)).toEqual([1, 2, 4]);
    }),
  );
});
