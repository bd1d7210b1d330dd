import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { cars, greedy, planner, random } from "../../../src/cars.js";
import { seedRandom } from "../../../src/index.js";
import { collide, frameOf } from "../../../src/model/cars/geometry.js";
import { nextFrame } from "../../../src/model/cars/moves.js";
import { scenarios } from "../../../src/testing.js";
import {
  claim,
  duel,
  EAST,
  lot,
  move,
  NORTH,
  opened,
  placed,
  played,
  seeds,
  shift,
  sum,
  WEST,
} from "./games.js";

const LAYOUTS = ["horizontal", "vertical"];
const resetsOf = (world) => sum(world.cars.map((car) => car.resets));
const firstOnly = (driver) => (seat) => (seat === 0 ? driver : null);
const owners = (world) => world.spots.map((spot) => spot.takenBy);
const seen = (world) => cars.asks(world)[0].observation;

/** A car stands on the straight line from seat 0 to the spot. */
const obstructed = lot(
  [
    [100, 300, EAST],
    [250, 300, NORTH],
  ],
  [[400, 300, EAST]],
  { timeLimit: 150 },
);

describe("planner", () => {
  it.each(
    LAYOUTS.flatMap((layout) => [
      [layout, 8],
      [layout, 16],
    ]),
  )("parks every car with no reset, in 90 turns on average: %s, %i cars", async (layout, count) => {
    const turns = [];
    for (const seed of seeds(5)) {
      const last = await played(opened({ layout, cars: count, spots: count }, seed), () => planner);
      expect([cars.outcome(last).reason, resetsOf(last)]).toEqual(["allParked", 0]);
      turns.push(...last.cars.map((car) => car.parkedAt));
    }
    expect(sum(turns) / turns.length).toBeLessThanOrEqual(90);
  });

  it("takes at least twice as many spots as greedy", async () => {
    const duels = await Promise.all(
      LAYOUTS.flatMap((layout) => seeds(4).map((seed) => duel(layout, seed))),
    );
    const total = (driver) => sum(duels.map((taken) => taken[driver]));
    expect(total("planner")).toBeGreaterThanOrEqual(2 * total("greedy"));
  });

  it("fills every spot in musical chairs", async () => {
    const last = await played(opened("musical"), () => planner);
    expect([cars.outcome(last).reason, resetsOf(last)]).toEqual(["spotsTaken", 0]);
  });

  it("never moves into another car's present pose, among reckless drivers", async () => {
    const rammed = [];
    let moves = 0;
    const listen = ({ seat, action }, world) => {
      if (action?.type !== "move" || seat % 3 !== 0) return;
      const to = nextFrame(world.cars[seat], action, world.constants);
      const others = world.cars.filter((_, other) => other !== seat);
      rammed.push(...others.filter((car) => collide(to, frameOf(car), world.constants)));
      moves++;
    };
    for (const seed of seeds(3)) {
      const first = opened({ cars: 18, spots: 12, timeLimit: 150 }, seed);
      await played(first, (seat) => [planner, greedy, random][seat % 3], { seed, listen });
    }
    expect(moves).toBeGreaterThan(1000);
    expect(rammed).toEqual([]);
  });

  it("never collides with other planners, whatever the constants", async () => {
    const games = scenarios(cars).map((scenario) => opened({ ...scenario, timeLimit: 40 }));
    const isHarmless = async (first) => resetsOf(await played(first, () => planner)) === 0;
    await fc.assert(fc.asyncProperty(games, isHarmless), { numRuns: 15 });
  });

  it("goes round a car that stands in its way", async () => {
    const last = await played(obstructed, firstOnly(planner));
    expect([owners(last)[0], resetsOf(last)]).toEqual([0, 0]);
  });

  it("backs out when it starts nose to nose with another planner", async () => {
    const first = lot(
      [
        [390, 300, EAST],
        [411, 300, WEST],
      ],
      [[400, 100, EAST]],
      { timeLimit: 200 },
    );
    const last = await played(first, () => planner);
    expect([cars.outcome(last).reason, resetsOf(last)]).toEqual(["allParked", 0]);
  });

  it("does not dance for ever with its mirror image", async () => {
    const first = lot(
      [
        [385, 50, NORTH],
        [415, 50, NORTH],
      ],
      [
        [360, 400, EAST],
        [440, 400, EAST],
      ],
    );
    expect((await played(first, () => planner)).turn).toBeLessThan(120);
  });

  it("leaves a spot on which a stalled car stands, and takes another", async () => {
    const first = lot(
      [
        [300, 300, EAST],
        [400, 300, NORTH],
      ],
      [[400, 300, EAST]],
      { timeLimit: 200 },
    );
    expect(owners(await played(first, firstOnly(planner)))).toEqual([null, 0]);
  });

  it("takes over a car that was left in neutral", async () => {
    const last = await played(placed(lot([[600, 560, EAST]]), 0, { direction: 0 }), () => planner);
    expect(last.cars[0].parkedAt).toBe(33);
  });

  it("gives the same answer to the same memory and observation, and changes neither", () => {
    const observation = seen(opened("classic"));
    const [memory] = planner.act(planner.start(), observation);
    const next = { ...observation, turn: 2 };
    const copies = structuredClone([memory, next]);
    expect(planner.act(memory, next)).toEqual(planner.act(...copies));
    expect([memory, next]).toEqual(copies);
  });
});

describe("greedy", () => {
  it.each(LAYOUTS)("parks in the nearest spot when it is alone: %s", async (layout) => {
    for (const seed of seeds(10)) {
      const last = await played(opened({ layout, cars: 1 }, seed), () => greedy);
      const distances = last.spots.map(({ x, y }) => Math.hypot(x - 400, y - 50));
      expect(distances[owners(last).indexOf(0)]).toBe(Math.min(...distances));
    }
  });

  it("runs into a car that stands in its way", async () => {
    const last = await played(obstructed, firstOnly(greedy));
    expect(last.cars[0].parkedAt).toBeNull();
    expect(last.cars[0].resets).toBeGreaterThan(1);
  });

  it("keeps its spot until that is taken or the car is reset", () => {
    const start = seen(lot([[100, 100, EAST]], [[300, 100, EAST]]));
    const [errand] = greedy.act(greedy.start(), start);
    const far = { ...start, self: { ...start.self, x: 700, y: 500 } };
    const taken = { ...start, spots: start.spots.with(0, { ...start.spots[0], taken: true }) };
    const reset = { ...far, self: { ...far.self, wasReset: true } };
    expect([far, taken, reset].map((next) => greedy.act(errand, next)[0].spot)).toEqual([0, 1, 1]);
  });

  it("goes forwards only", () => {
    const reversing = placed(lot([[100, 100, EAST]]), 0, { direction: -1 });
    expect(greedy.act(greedy.start(), seen(reversing))[1]).toEqual(shift(1));
  });
});

describe("random", () => {
  const answer = (world, seed) => random.act(random.start(seedRandom(seed)), seen(world))[1];

  it("steers by its own stream", () => {
    const world = opened("classic");
    expect(answer(world, 1)).toEqual(move(expect.any(Number)));
    expect(answer(world, 1)).toEqual(answer(world, 1));
    expect(answer(world, 1)).not.toEqual(answer(world, 2));
  });

  it("claims a spot that it finds itself in", () => {
    expect(answer(lot([[760, 560, EAST]]), 1)).toEqual(claim(0));
  });
});
