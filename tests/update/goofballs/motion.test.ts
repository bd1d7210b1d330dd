import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { dagr, paused, round, running, sagr } from "../../model/goofballs/worlds.js";
import { stealth, ticked, typed } from "../../model/goofballs/worlds.js";

it("moves everything by its velocity, and nothing while paused", () => {
  const bodies = [[round(100, 100, 5, -3), stealth(200, 100, -1, 2)], [dagr(500, 400, -5, -3)]];
  expect(ticked(paused(...bodies))).toEqual(paused(...bodies));
  expect(ticked(running(...bodies))).toMatchObject({
    goofballs: [
      { x: 105, y: 97 },
      { x: 199, y: 102 },
    ],
    robots: [{ x: 495, y: 397 }],
  });
});

describe.each([
  ["Round", round],
  ["Stealth", stealth],
])("a %s Goofball's perfect bounce", (_, make) => {
  it.each([
    ["off the left", [3, 100, -10, 1], [7, 101, 10, 1]],
    ["off the right", [797, 100, 10, 1], [793, 101, -10, 1]],
    ["off the top", [100, 3, 1, -10], [101, 7, 1, 10]],
    ["off the bottom", [100, 597, 1, 10], [101, 593, 1, -10]],
    ["out of a corner", [799, 1, 5, -5], [796, 4, -5, 5]],
    ["waits if it lands on the wall", [795, 5, 5, -5], [800, 0, 5, -5]],
    ["off both walls in one tick", [700, 100, 1000, 0], [100, 100, 1000, 0]],
    ["from rest outside the arena", [-30, 650, 0, 0], [30, 550, 0, 0]],
  ])("%s", (_, before, after) => {
    expect(ticked(running([make(...before)])).goofballs).toMatchObject([make(...after)]);
  });
});

it("bounces as reflecting wall by wall does, at any speed", () => {
  const oneByOne = (aim, velocity, wall) => {
    let [place, speed] = [aim, velocity];
    while (place < 0 || place > wall)
      [place, speed] = [place < 0 ? -place : 2 * wall - place, 0 - speed];
    return [place, speed];
  };
  const number = fc.oneof(
    fc.integer({ min: -1e6, max: 1e6 }),
    fc.integer({ min: -12, max: 12 }).map((n) => 200 * n),
  );
  fc.assert(
    fc.property(number, number, number, number, (x, y, vx, vy) => {
      const [ball] = ticked(running([round(x, y, vx, vy)])).goofballs;
      expect([ball.x, ball.vx]).toEqual(oneByOne(x + vx, vx, 800));
      expect([ball.y, ball.vy]).toEqual(oneByOne(y + vy, vy, 600));
    }),
  );
});

describe.each([
  ["DAGR", dagr],
  ["SAGR", sagr],
])("a %s", (_, make) => {
  it.each([
    ["left", [1, 300, -1, 0]],
    ["right", [799, 300, 1, 0]],
    ["top", [300, 1, 0, -1]],
    ["bottom", [300, 599, 0, 1]],
  ])("stays on the %s wall, and is gone once past it", (_, motion) => {
    const world = running([], [make(...motion)]);
    expect([1, 2, 3].map((ticks) => ticked(world, ticks).robots.length)).toEqual([1, 0, 0]);
  });

  it("waits outside the arena while paused, and may then fly in", () => {
    const waiting = ticked(paused([], [make(805, 300, -10, 0)]));
    expect(ticked(typed(waiting, " ")).robots).toMatchObject([{ x: 795 }]);
  });

  it("goes before it can hit anything from outside", () => {
    const world = running([round(790, 300, 0, 0)], [make(900, 300, -99, 0)]);
    expect(ticked(world)).toMatchObject({ goofballs: [{ x: 790 }], robots: [] });
  });
});

describe("fuel", () => {
  const idle = [sagr(100, 100, 0, 0), dagr(200, 100, 0, 0)];

  it("lasts a SAGR 400 moves, and a DAGR for ever", () => {
    expect(ticked(running([], idle), 399).robots).toHaveLength(2);
    expect(ticked(running([], idle), 400).robots).toMatchObject([{ smart: false }]);
  });

  it("does not burn while paused", () => {
    expect(ticked(typed(ticked(paused([], idle), 500), " "), 399).robots).toHaveLength(2);
  });

  it("runs out before the explosions that end the tick", () => {
    const lastMove = ticked(running([], [sagr(100, 150, 0, 0)]), 399);
    const { goofballs } = paused([round(100, 120, 0, 0)]);
    expect(ticked({ ...lastMove, goofballs })).toMatchObject({ goofballs, robots: [] });
  });
});

describe("steering", () => {
  const velocityAmong = (...goofballs) => {
    const [{ vx, vy }] = ticked(paused(goofballs, [sagr(400, 300, 1, 2)])).robots;
    return [vx, vy];
  };

  it.each([
    [100, 100, -8, -8],
    [400, 100, 0, -8],
    [700, 100, 8, -8],
    [100, 300, -8, 0],
    [700, 300, 8, 0],
    [399, 500, -8, 8],
    [400, 500, 0, 8],
    [700, 301, 8, 8],
  ])("heads from (400, 300) for a goofball at (%i, %i) with velocity (%i, %i)", (x, y, vx, vy) => {
    expect(velocityAmong(round(x, y, 0, 0))).toEqual([vx, vy]);
  });

  it("detects a Round Goofball at any range", () => {
    expect(velocityAmong(round(1e6, -1e6, 0, 0))).toEqual([8, -8]);
  });

  it("detects a Stealth Goofball up to 50 pixels away, and otherwise flies on", () => {
    expect(velocityAmong(stealth(430, 340, 0, 0))).toEqual([8, 8]);
    expect(velocityAmong(stealth(450, 301, 0, 0))).toEqual([1, 2]);
  });

  it("picks the nearest that it detects, of either kind", () => {
    expect(velocityAmong(round(100, 300, 0, 0), round(500, 300, 0, 0))).toEqual([8, 0]);
    expect(velocityAmong(round(340, 300, 0, 0), stealth(445, 300, 0, 0))).toEqual([8, 0]);
    expect(velocityAmong(stealth(355, 300, 0, 0), round(440, 300, 0, 0))).toEqual([8, 0]);
    expect(velocityAmong(stealth(340, 300, 0, 0), round(700, 300, 0, 0))).toEqual([8, 0]);
  });

  it("picks the oldest on a tie", () => {
    const [left, right] = [stealth(360, 300, 0, 0), round(440, 300, 0, 0)];
    expect(velocityAmong(left, right)).toEqual([-8, 0]);
    expect(velocityAmong(right, left)).toEqual([8, 0]);
  });

  it("does not chase a goofball that has just exploded", () => {
    expect(velocityAmong(round(100, 100, 0, 0), round(100, 100, 0, 0))).toEqual([1, 2]);
  });

  it("looks at the start of the tick, and moves at its new velocity during it", () => {
    const world = running([stealth(450, 300, 100, 100)], [sagr(400, 300, -10, -3)]);
    expect(ticked(world).robots).toMatchObject([{ x: 408, y: 300, vx: 8, vy: 0 }]);
  });

  it("changes velocity but not position while paused", () => {
    const world = paused([round(100, 100, 0, 0)], [sagr(400, 300, 1, 2)]);
    expect(ticked(world).robots).toMatchObject([{ x: 400, y: 300, vx: -8, vy: -8 }]);
  });

  it("is beyond a DAGR", () => {
    const world = running([round(360, 300, 0, 0)], [dagr(400, 300, 1, 2), sagr(700, 500, 0, 0)]);
    expect(ticked(world).robots[0]).toMatchObject({ x: 401, y: 302, vx: 1, vy: 2 });
  });
});
