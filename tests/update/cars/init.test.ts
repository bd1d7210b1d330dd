import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { start } from "../../../src/index.js";
import { refusal } from "../../results.js";
import { NORTH, opened } from "./games.js";

const distinct = (items, key) => [...new Set(items.map((item) => item[key]))].sort((a, b) => a - b);
const pose = (x, y) => ({ x, y, heading: 0 });

describe("a new game", () => {
  it("has 8 cars side by side in the garage, facing the rows, in forward gear", () => {
    const world = opened("classic");
    expect(distinct(world.cars, "x")).toEqual([295, 325, 355, 385, 415, 445, 475, 505]);
    for (const car of world.cars)
      expect(car).toMatchObject({ y: 50, heading: NORTH, direction: 1, parkedAt: null, resets: 0 });
    expect(world.spots).toHaveLength(8);
  });

  it("has three rows of 8 horizontal bays", () => {
    const { spots } = opened({ spots: 24 });
    expect(distinct(spots, "x")).toEqual([120, 200, 280, 360, 440, 520, 600, 680]);
    expect(distinct(spots, "y")).toEqual([300, 400, 500]);
    expect(distinct(spots, "axis")).toEqual([0]);
  });

  it("has two rows of 12 vertical bays", () => {
    const { spots } = opened({ spots: 24, layout: "vertical" });
    expect(distinct(spots, "x")).toEqual(Array.from({ length: 12 }, (_, at) => 125 + 50 * at));
    expect(distinct(spots, "y")).toEqual([320, 470]);
    expect(distinct(spots, "axis")).toEqual([NORTH]);
  });

  it("has 12 cars for 6 spots in the musical preset", () => {
    const world = opened("musical");
    expect([world.cars.length, world.spots.length]).toEqual([12, 6]);
  });

  it("deals the spots and the slots by the seed", () => {
    expect(opened("classic", 1)).toEqual(opened("classic", 1));
    expect(opened("classic", 1).spots).not.toEqual(opened("classic", 2).spots);
    expect(opened("classic", 1).cars).not.toEqual(opened("classic", 2).cars);
  });

  it("stretches the bays with the area, and keeps the garage in the middle", () => {
    const world = opened({ cars: 1, spots: 24, width: 400, height: 1200 });
    expect(world.cars[0]).toMatchObject({ x: 200, y: 50 });
    expect(world.spots[0]).toMatchObject({ x: 60, y: 600 });
  });

  it("takes a scenario's own spots and starts, in their order", () => {
    const ownStarts = [pose(500, 100), pose(100, 100), pose(300, 100)];
    const ownSpots = [{ x: 50, y: 60, axis: 1 }];
    const world = opened({ cars: 2, ownStarts, ownSpots }, 7);
    expect(world.cars).toMatchObject(ownStarts.slice(0, 2));
    expect(world.spots).toMatchObject(ownSpots);
  });

  it.each([
    [
      { cars: 25 },
      "cars: the garage holds 24, found 25; list ownStarts for more, or race a class in heats, a folder each",
    ],
    [{ spots: 25 }, "spots: expected a whole number from 1 to 24, found 25"],
    [{ width: 200 }, "width: a garage of 8 cars needs 210, found 200"],
    [{ carWidth: 60 }, "carWidth: cars collide in the garage unless it is below 60, found 60"],
    [{ turnLimit: 7.5 }, "turnLimit: expected an angle in radians from 0.01 to 1.5, found 7.5"],
    [
      { ownStarts: [pose(1, 1)] },
      "cars: found 8, but ownStarts has 1 start; lower it, list more, or empty ownStarts to use the garage",
    ],
    [
      { cars: 1, ownStarts: [pose(801, 1)] },
      "ownStarts[0]: (801, 1) is outside the area, which is 800 by 600",
    ],
    [
      { cars: 2, ownStarts: [pose(9, 9), pose(20, 9)] },
      "ownStarts[1]: a car here collides with ownStarts[0]",
    ],
    [
      { ownSpots: [{ x: 1, y: -1, axis: 0 }] },
      "ownSpots[0]: (1, -1) is outside the area, which is 800 by 600",
    ],
  ])("refuses %j", (scenario, message) => {
    expect(refusal(start(cars, { scenario }))).toBe(message);
  });
});
