import { describe, expect, it } from "vitest";
import * as course from "../../../src/goofballs.js";
import { start } from "../../../src/index.js";
import { dagr, pressed, round, running, sagr } from "../../model/goofballs/worlds.js";
import { stealth, ticked } from "../../model/goofballs/worlds.js";
import { accepted, refusal } from "../../results.js";

const { goofballs, makeWorld } = course;

it("starts paused and empty, with the launcher at (800, 500), at 30 ticks a second", () => {
  const world = accepted(start(goofballs));
  expect(world).toMatchObject({
    paused: true,
    goofballs: [],
    robots: [],
    launcherX: 800,
    launcherY: 500,
  });
  expect(accepted(start(goofballs, { scenario: {} }))).toEqual(world);
  expect(goofballs.tickRate).toBe(30);
});

it("starts the skirmish running, and has it come to blows but leave survivors", () => {
  const world = accepted(start(goofballs, { scenario: "skirmish" }));
  const later = ticked(world, 300);
  expect(later.goofballs.length).toBeLessThan(world.goofballs.length);
  expect(later.goofballs.length).toBeGreaterThan(5);
  expect(goofballs.outcome(later)).toBeNull();
});

describe("the constructors", () => {
  it("make each kind from x, y, vx and vy", () => {
    const motion = { x: 1, y: 2, vx: 3, vy: 4 };
    expect(course.makeStealthGoofball(1, 2, 3, 4)).toEqual({ ...motion, stealthy: true });
    expect(course.makeRoundGoofball(1, 2, 3, 4)).toEqual({ ...motion, stealthy: false });
    expect(course.makeSAGR(1, 2, 3, 4)).toEqual({ ...motion, smart: true });
    expect(course.makeDAGR(1, 2, 3, -0)).toEqual({ ...motion, vy: 0, smart: false });
  });

  it("place things as given, even overlapping or outside, as a scenario does", () => {
    const given = {
      goofballs: [round(-5, 900, 1, 1), stealth(10, 10, 0, 0), stealth(10, 10, 0, 0)],
      robots: [dagr(10, 10, 0, 0), sagr(2000, 0, 0, 0)],
    };
    const world = makeWorld(given.goofballs, given.robots);
    expect(world).toMatchObject({ ...given, paused: true, launcherX: 800, launcherY: 500 });
    expect(accepted(start(goofballs, { scenario: given }))).toEqual(world);
  });

  it("take the bodies of another World afresh", () => {
    const used = ticked(pressed(running([stealth(99, 99, 0, 0)], [sagr(500, 99, 0, 0)]), 99, 99));
    expect(makeWorld(used.goofballs, used.robots)).toMatchObject({
      goofballs: [{ x: 99, grab: null }],
      robots: [{ x: 500, fuel: 400 }],
    });
  });
});

describe("bad input", () => {
  const range = "expected a whole number from -1,000,000 to 1,000,000";

  it("to a function names the function, the argument and the range", () => {
    expect(() => round(1.5, 0, 0, 0)).toThrow(`makeRoundGoofball: x: ${range}, found 1.5`);
    expect(() => sagr(0, 0, 0, 1e6 + 1)).toThrow(`makeSAGR: vy: ${range}, found 1000001`);
    expect(() => makeWorld([dagr(0, 0, 0, 0)], [])).toThrow("makeWorld: goofballs[0].stealthy");
    expect(() => pressed(makeWorld([], []), NaN, 0)).toThrow("x: expected a number, found NaN");
  });

  it("in a scenario names the field", () => {
    const scenario = { robots: [dagr(0, 0, 0, 0), { ...dagr(0, 0, 0, 0), y: 2e6 }] };
    expect(refusal(start(goofballs, { scenario }))).toBe(`robots[1].y: ${range}, found 2000000`);
  });
});
