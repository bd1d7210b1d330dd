import { describe, expect, it } from "vitest";
import { dagr, paused, pressed, round, running } from "../../model/goofballs/worlds.js";
import { sagr, stealth, ticked, typed } from "../../model/goofballs/worlds.js";

const still = (make, x, y) => make(x, y, 0, 0);
const GONE = { goofballs: [], robots: [] };

describe.each([
  ["at the start of a tick, though the move would part them", running, [300, 200, 90, 0]],
  ["at the end of a tick", running, [390, 200, -90, 0]],
  ["on a paused tick", paused, [300, 200, 0, 0]],
])("%s", (_, worldWith, motion) => {
  // A SAGR would steer, so the robot stands still and the other body comes or goes.
  const meeting = (ball, robot) => ticked(worldWith([ball(...motion)], [still(robot, 300, 200)]));

  it.each([
    ["a DAGR destroys a Round Goofball", round, dagr],
    ["a DAGR destroys a Stealth Goofball", stealth, dagr],
    ["a SAGR destroys a Round Goofball", round, sagr],
  ])("%s, and leaves debris at its last position", (_, ball, robot) => {
    expect(meeting(ball, robot)).toMatchObject({ ...GONE, debris: [{ x: 300, y: 200 }] });
  });

  it("a SAGR turns a Stealth Goofball into a Round one of the same velocity, with no debris", () => {
    expect(meeting(stealth, sagr)).toMatchObject({
      goofballs: [{ stealthy: false, vx: motion[2], vy: motion[3] }],
      robots: [],
      debris: [],
    });
  });

  it.each([
    ["two DAGRs", dagr, dagr],
    ["two SAGRs", sagr, sagr],
    ["a SAGR and a DAGR", sagr, dagr],
  ])("%s destroy each other, with no debris", (_, one, other) => {
    const world = worldWith([], [one(...motion), still(other, 300, 200)]);
    expect(ticked(world)).toMatchObject({ robots: [], debris: [] });
  });

  it("all goofballs on one position are destroyed, whatever their kind", () => {
    const [x, y, vx, vy] = motion;
    const mirrored = round(600 - x, y, -vx, vy);
    const world = worldWith([round(...motion), mirrored, still(stealth, 300, 200)]);
    expect(ticked(world)).toMatchObject({ ...GONE, debris: Array(3).fill({ x: 300, y: 200 }) });
  });
});

describe("the furthest overlap, touching included", () => {
  const explodes = (goofballs, robots) => ticked(paused(goofballs, robots)).robots.length === 0;

  it.each([
    ["a DAGR and a square", dagr, stealth, 25, 25],
    ["a SAGR and a square", sagr, stealth, 23, 23],
    ["a DAGR and a circle's side", dagr, round, 27, 0],
    ["a SAGR and a circle's side", sagr, round, 25, 0],
    ["a DAGR's corner and a circle", dagr, round, 21, 22],
    ["a SAGR's corner and a circle", sagr, round, 19, 20],
  ])("of %s", (_, robot, ball, dx, dy) => {
    const target = [still(ball, 300, 200)];
    expect(explodes(target, [still(robot, 300 + dx, 200 + dy)])).toBe(true);
    expect(explodes(target, [still(robot, 301 + dx, 200 + dy)])).toBe(false);
    expect(explodes(target, [still(robot, 300 - dy, 200 - dx)])).toBe(true);
    expect(explodes(target, [still(robot, 300 - dy, 199 - dx)])).toBe(false);
  });

  it.each([
    ["two DAGRs", dagr, dagr, 15],
    ["a DAGR and a SAGR", dagr, sagr, 13],
    ["two SAGRs", sagr, sagr, 11],
  ])("of %s", (_, one, other, reach) => {
    const first = still(one, 300, 200);
    expect(explodes([], [first, still(other, 300 + reach, 200 + reach)])).toBe(true);
    expect(explodes([], [first, still(other, 301 + reach, 200)])).toBe(false);
  });

  it.each([round, stealth])("goes by a contracted goofball's present size", (ball) => {
    expect(explodes([still(ball, 10, 200)], [still(dagr, 27, 200)])).toBe(true);
    expect(explodes([still(ball, 10, 200)], [still(dagr, 28, 200)])).toBe(false);
  });
});

describe("one check", () => {
  it("lets a robot affect all that it overlaps, and nothing further", () => {
    const world = paused(
      [still(round, 280, 200), still(stealth, 320, 200), still(round, 300, 228)],
      [still(dagr, 300, 200), still(dagr, 300, 170)],
    );
    expect(ticked(world)).toMatchObject({ goofballs: [{ y: 228 }], robots: [{ y: 170 }] });
  });

  it("explodes a whole chain of robots", () => {
    const chain = [300, 315, 330].map((x) => still(dagr, x, 200));
    expect(ticked(paused([], chain)).robots).toEqual([]);
  });

  it("only damages a Stealth Goofball that two SAGRs hit, and keeps its place in the list", () => {
    const world = paused(
      [still(stealth, 300, 200), still(stealth, 500, 200)],
      [still(sagr, 280, 200), still(sagr, 320, 200)],
    );
    expect(ticked(world)).toMatchObject({
      goofballs: [still(round, 300, 200), still(stealth, 500, 200)],
      robots: [],
    });
  });

  it("prefers destruction to damage", () => {
    const robots = [still(sagr, 280, 200), still(dagr, 320, 200)];
    expect(ticked(paused([still(stealth, 300, 200)], robots))).toMatchObject(GONE);
  });

  it("leaves the overlaps of a damaged goofball's new shape to the next", () => {
    const bodies = [[still(stealth, 300, 200)], [still(sagr, 280, 200), still(dagr, 327, 200)]];
    expect(ticked(paused(...bodies))).toMatchObject({ goofballs: [{}], robots: [{ x: 327 }] });
    expect(ticked(paused(...bodies), 2)).toMatchObject(GONE);
    expect(ticked(running(...bodies))).toMatchObject(GONE);
  });
});

describe("goofballs together", () => {
  it("pass through each other a pixel apart", () => {
    const near = [still(round, 300, 200), still(round, 301, 200), still(stealth, 300, 201)];
    expect(ticked(running(near)).goofballs).toHaveLength(3);
  });

  it("explode even when selected, and so does a robot that touches them", () => {
    const twins = [still(stealth, 300, 200), still(stealth, 300, 200)];
    const world = pressed(paused(twins, [still(sagr, 310, 200)]), 300, 200);
    expect(ticked(world)).toMatchObject(GONE);
  });

  it("are what n twice makes, and last until the next tick", () => {
    const world = typed(paused(), "n", "n");
    expect([world.goofballs.length, ticked(world).goofballs.length]).toEqual([2, 0]);
  });
});

it.each([
  ["the first check", running, 300],
  ["the second check", running, 390],
  ["a paused tick", paused, 300],
])("shows debris from %s for 30 ticks", (_, worldWith, x) => {
  const world = worldWith([still(round, 300, 200)], [dagr(x, 200, -90, 0)]);
  expect([1, 30, 31].map((ticks) => ticked(world, ticks).debris.length)).toEqual([1, 1, 0]);
});

it("lets things pass through the launcher", () => {
  const world = running([still(round, 799, 500)], [dagr(800, 450, 0, 0)]);
  expect(ticked(typed(ticked(world), ...Array(5).fill("u")))).toMatchObject({
    launcherY: 450,
    goofballs: [{}],
    robots: [{}],
  });
});
