import { describe, expect, it } from "vitest";
import { tap, TICK } from "../../../src/index.js";
import { act, after, EAST, LIMIT, lot } from "./games.js";

const down = (key) => ({ type: "key", key, down: true });
const world = lot(
  [
    [100, 100, EAST],
    [100, 300, EAST],
  ],
  [[115, 100, EAST]],
  { squareSize: 4 },
);

describe("a person's keys", () => {
  it("drive seat 0 alone, a step in each turn that they are held", () => {
    const next = after(world, down("ArrowUp"), TICK, TICK);
    expect(next.cars.map((car) => car.x)).toEqual([110, 100]);
  });

  it("count a tap between two ticks, once", () => {
    expect(after(world, ...tap("ArrowUp"), TICK, TICK).cars[0].x).toBe(105);
  });

  it.each([
    ["ArrowLeft", LIMIT],
    ["ArrowRight", -LIMIT],
  ])("steer at the limit with %s", (key, heading) => {
    expect(after(world, down(key), TICK).cars[0].heading).toBe(heading);
  });

  it("spend a turn on each change of direction", () => {
    const backed = after(world, ...tap("ArrowDown"), TICK, ...tap("ArrowDown"), TICK);
    expect(backed.cars[0]).toMatchObject({ x: 95, direction: -1 });
    expect(after(backed, down("ArrowUp"), TICK).cars[0]).toMatchObject({ x: 95, direction: 1 });
  });

  it("drive on while the claim key is held, and claim on arrival", () => {
    const next = after(world, down("ArrowUp"), down(" "), TICK, TICK, TICK, TICK);
    expect(next.cars[0]).toMatchObject({ x: 115, parkedAt: 4 });
  });

  it("give way to a controller's answer, even one that waits", () => {
    expect(after(world, down("ArrowUp"), act(0, null), TICK).cars[0].x).toBe(100);
  });

  it("do not drive a car whose controller has faulted", () => {
    const fault = { type: "fault", seat: 0, reason: "timeout" };
    expect(after(world, fault, down("ArrowUp"), TICK).cars[0].x).toBe(100);
  });

  it("leave no trace if they are not the game's", () => {
    expect(after(world, down("x"))).toBe(world);
  });
});
