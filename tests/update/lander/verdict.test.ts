import { describe, expect, it } from "vitest";
import { after, down, flight, ground, send } from "./flights.js";

const ending = (scenario, ship, script = ".200") => after(flight(scenario, ship), script).outcome;
const crash = (reason) => ({ result: "crashed", reason });
const LANDED = { result: "landed", multiplier: 1 };

describe("a classic touchdown", () => {
  it.each([
    ["slow and upright", { vy: 19.99 }, LANDED],
    ["fast sideways", { vy: 10, vx: 90 }, LANDED],
    ["at 20", { vy: 20 }, crash("too fast")],
    ["10° from upright", { vy: 5, angle: 100 }, crash("tilted")],
    ["upside down", { vy: 5, angle: 270 }, crash("tilted")],
  ])("on a flat, %s", (_, ship, outcome) => {
    expect(ending({}, { y: 380, ...ship })).toEqual(outcome);
  });

  it("crashes on the slightest slope", () => {
    const landscape = ground(0, 400, 640, 400.001);
    expect(ending({ landscape }, { y: 380, vy: 5 })).toEqual(crash("slope"));
  });

  it("is judged by the speed after the tick", () => {
    expect(ending({ gravity: 10 }, { y: 384.5, vy: 19.9 }, ".")).toEqual(crash("too fast"));
  });

  it("is made by the unlit flame's tip, even at rest", () => {
    expect(ending({}, { y: 384.99 })).toBeNull();
    expect(ending({}, { y: 385 })).toEqual(LANDED);
  });

  it("is no landing from below, even at the top of an arc", () => {
    expect(ending({}, { y: 420, vy: -5 })).toEqual(crash("rising"));
    expect(ending({ gravity: 10 }, { y: 410.001, vy: -0.4 }, ".")).toEqual(crash("rising"));
  });

  it("turns the hull clockwise for a larger angle", () => {
    // At 180° the tip points left, and reaches a wall that the nose would not.
    const landscape = ground(307, 0, 307, 480);
    expect(ending({ landscape }, { y: 200, angle: 180 })).toEqual(crash("slope"));
    expect(ending({ landscape }, { y: 200, angle: 0 })).toBeNull();
  });

  it("grazes the walls of a shaft as wide as the base", () => {
    const shaft = (half) =>
      ground(320 - half, 99, 320 - half, 150, 320 + half, 150, 320 + half, 99);
    expect(ending({ landscape: shaft(10) }, { y: 80, vy: 10 })).toEqual(crash("slope"));
    expect(ending({ landscape: shaft(10.01) }, { y: 80, vy: 10 })).toEqual(LANDED);
  });

  it("is decided by the first leg to hit, and then by file order", () => {
    // The first leg runs from the centre up to the left; the base comes later.
    const shelf = ground(300, 195, 319, 195);
    const post = ground(328, 300, 328, 209);
    const postThenShelf = [...post.toReversed(), [200, 300], ...shelf];
    expect(ending({ landscape: postThenShelf }, { y: 200 })).toEqual(LANDED);

    const corner = [...shelf, [300, 190]];
    expect(ending({ landscape: corner }, { y: 200 })).toEqual(LANDED);
    expect(ending({ landscape: corner.toReversed() }, { y: 200 })).toEqual(crash("slope"));
  });

  it("leaves the World as it is from then on", () => {
    const landed = after(flight({}, { y: 385 }), ".");
    expect(after(send(landed, down(" ")), "R.5")).toBe(landed);
  });
});

describe("a classic ship is lost", () => {
  it.each([
    ["left", { x: 1, vx: -20 }],
    ["right", { x: 639, vx: 20 }],
    ["top", { y: 1, vy: -20 }],
  ])("once its centre is past the %s", (reason, ship) => {
    expect(ending({}, ship, ".")).toBeNull();
    expect(ending({}, ship, ".2")).toEqual({ result: "lost", reason });
  });

  it.each([
    [100, 490],
    [600, 610],
  ])("once all of it is below the window and ground as low as %i", (lowest, y) => {
    const landscape = ground(0, 50, 50, lowest);
    expect(ending({ landscape }, { y }, ".")).toBeNull();
    expect(ending({ landscape }, { y: y + 0.1 }, ".")).toEqual({
      result: "lost",
      reason: "bottom",
    });
  });

  it("only if it touches nothing", () => {
    expect(ending({ landscape: ground(-50, 400, 50, 400) }, { x: -1, y: 385 })).toEqual(LANDED);
  });
});

describe("an improved touchdown", () => {
  const mesa = { improved: true, landscape: ground(290, 470, 300, 400, 350, 400, 360, 470) };
  const onMesa = { result: "landed", multiplier: 2 };

  it("is made by the feet, not the flame's tip", () => {
    expect(ending(mesa, { y: 389.99 })).toBeNull();
    expect(ending(mesa, { y: 390 })).toEqual(onMesa);
  });

  it.each([
    ["drifting at 9.9", { vx: 9.9 }, onMesa],
    ["drifting at 10", { vx: -10 }, crash("sliding")],
    ["with a foot on the very end", { x: 310 }, onMesa],
    ["with the left foot off", { x: 309 }, crash("off the edge")],
    ["with the right foot off", { x: 341 }, crash("off the edge")],
    ["tilted", { angle: 80 }, crash("tilted")],
  ])("%s", (_, ship, outcome) => {
    expect(ending(mesa, { y: 387, vy: 10, ...ship })).toEqual(outcome);
  });

  it("must come from above", () => {
    expect(ending({ improved: true }, { y: 409, vy: 1 })).toEqual(crash("off the edge"));
  });

  it("may straddle the sides", () => {
    expect(ending({ improved: true }, { x: 3, y: 385, vy: 10 })).toEqual(LANDED);
  });

  it("is not skipped by a ship that crosses a wall within one tick", () => {
    const wall = { improved: true, landscape: ground(340, 0, 340, 480) };
    expect(ending(wall, { y: 200, vx: 900 }, ".")).toEqual(crash("slope"));
  });
});
