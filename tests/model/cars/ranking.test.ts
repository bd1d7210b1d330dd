import { describe, expect, it } from "vitest";
import { cars } from "../../../src/cars.js";
import { TICK } from "../../../src/index.js";
import { act, after, claim, EAST, lot, move, opened, turn } from "../../update/cars/games.js";

const poses = [100, 200, 300, 400, 500].map((y) => [100, y, EAST]);

describe("the end", () => {
  it("comes when every car has parked, though spots are left", () => {
    const world = lot(poses.slice(0, 1), poses);
    expect(cars.outcome(world)).toBeNull();
    expect(cars.outcome(turn(world, claim(0)))).toMatchObject({
      result: "finished",
      reason: "allParked",
    });
  });

  it("comes when every spot is taken, though cars are left", () => {
    const world = lot([[760, 560, EAST], poses[0]]);
    expect(cars.outcome(turn(world, claim(0))).reason).toBe("spotsTaken");
  });

  it("comes after the last turn, in which a car can still park", () => {
    const world = after(lot(poses, poses, { timeLimit: 2 }), TICK);
    expect(cars.outcome(world)).toBeNull();
    const last = turn(world, claim(0));
    expect(cars.outcome(last).reason).toBe("timeUp");
    expect(cars.seats.scores(last)).toEqual([1, 0, 0, 0, 0]);
    expect(after(last, TICK)).toBe(last);
  });
});

describe("the ranking", () => {
  const first = turn(lot(poses, poses, { timeLimit: 2 }), null, claim(1), null, claim(3));
  const last = turn(first, null, null, null, null, claim(4));

  it("goes by turn, shares a rank in a tie, and puts unparked cars last", () => {
    expect(cars.outcome(last).ranking).toEqual([
      { seat: 1, rank: 1, parkedAt: 1 },
      { seat: 3, rank: 1, parkedAt: 1 },
      { seat: 4, rank: 3, parkedAt: 2 },
      { seat: 0, rank: 4, parkedAt: null },
      { seat: 2, rank: 4, parkedAt: null },
    ]);
  });

  it("scores more for parking sooner, and 0 for not parking", () => {
    expect(cars.seats.scores(last)).toEqual([0, 2, 0, 2, 1]);
    expect([0, 1].map((seat) => cars.seats.succeeded(last, seat))).toEqual([false, true]);
  });
});

describe("an observation", () => {
  it("shows the turn, the constants, every car and every spot", () => {
    const world = turn(lot(poses.slice(0, 2), [poses[0]]), claim(0));
    expect(cars.asks(world)).toEqual([
      {
        seat: 1,
        observation: {
          turn: 2,
          seat: 1,
          constants: {
            width: 800,
            height: 600,
            carLength: 40,
            carWidth: 20,
            squareSize: 10,
            step: 5,
            turnLimit: Math.PI / 24,
            tolerance: Math.PI / 36,
            timeLimit: 1000,
          },
          self: { x: 100, y: 200, heading: 0, direction: 1, wasReset: false },
          cars: [
            { x: 100, y: 100, heading: 0, done: true },
            { x: 100, y: 200, heading: 0, done: false },
          ],
          spots: [
            { x: 100, y: 100, axis: 0, taken: true },
            { x: 760, y: 560, axis: 0, taken: false },
          ],
        },
      },
    ]);
  });

  it("is owed once a turn, and never gives away a pending move or a held key", () => {
    const world = opened("classic");
    const answered = after(world, act(0, move(0.1)), { type: "key", key: "ArrowUp", down: true });
    expect(JSON.stringify(cars.asks(answered))).toBe(JSON.stringify(cars.asks(world).slice(1)));
    expect(cars.asks(after(answered, TICK))).toHaveLength(8);
  });
});
