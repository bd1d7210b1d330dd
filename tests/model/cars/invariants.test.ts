import { expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { TICK } from "../../../src/index.js";
import { claim, EAST, lot, placed, turn } from "../../update/cars/games.js";

const before = turn(
  lot(
    [
      [300, 300, EAST],
      [2, 100, EAST],
    ],
    [[300, 300, EAST]],
  ),
  claim(0),
);

const broken = (world) =>
  Object.keys(cars.invariants).filter((name) => !cars.invariants[name](world, before, TICK));

it.each([
  ["inside the area", 1, { x: -1 }],
  ["at most one step", 1, { x: 8 }],
  ["at most one step", 1, { heading: 0.2 }],
  ["back at its start", 1, { x: 3, resets: 1 }],
  ["stays as it is", 0, { x: 301 }],
  ["one spot of its own", 1, { parkedAt: 1 }],
])("the invariant about %j catches seat %i with %j", (words, seat, changes) => {
  expect(broken(placed(before, seat, changes))).toEqual([expect.stringContaining(words)]);
});
