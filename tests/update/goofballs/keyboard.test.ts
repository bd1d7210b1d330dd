import { describe, expect, it } from "vitest";
import { goofballs } from "../../../src/goofballs.js";
import { MAX_ENTITIES } from "../../../src/model/limits.js";
import { paused, pressed, round, running, sagr, selection } from "../../model/goofballs/worlds.js";
import { stealth, ticked, typed } from "../../model/goofballs/worlds.js";

const down = (world, key) => goofballs.update(world, { type: "key", key, down: true });
const up = (world, key) => goofballs.update(world, { type: "key", key, down: false });

it("pauses and unpauses on the space bar", () => {
  expect(typed(paused(), " ").paused).toBe(false);
  expect(typed(paused(), " ", " ").paused).toBe(true);
});

describe.each([
  ["paused", paused],
  ["running", running],
])("while %s", (_, worldWith) => {
  it("n adds an unselected Stealth Goofball at (50, 75) with velocity (5, 3), last in the list", () => {
    const world = typed(pressed(worldWith([round(50, 80, 0, 0)]), 50, 75), "n");
    expect(world.goofballs[1]).toMatchObject({ x: 50, y: 75, vx: 5, vy: 3, stealthy: true });
    expect(selection(world)).toEqual([true, false]);
  });

  it.each([
    ["right", 6, 3],
    ["left", 4, 3],
    ["up", 5, 2],
    ["down", 5, 4],
  ])("%s changes the velocity of all selected goofballs, and no others", (key, vx, vy) => {
    const three = [stealth(100, 100, 5, 3), round(110, 100, 5, 3), round(300, 300, 5, 3)];
    expect(typed(pressed(worldWith(three), 105, 100), key).goofballs).toMatchObject([
      { x: 100, y: 100, vx, vy },
      { vx, vy },
      { vx: 5, vy: 3 },
    ]);
  });

  it("u and d move the launcher ten pixels", () => {
    expect(typed(worldWith(), "u")).toMatchObject({ launcherX: 800, launcherY: 490 });
    expect(typed(worldWith(), "d")).toMatchObject({ launcherX: 800, launcherY: 510 });
  });

  it("s launches a SAGR and r a DAGR, from where the launcher now is", () => {
    expect(typed(worldWith(), "s", "u", "u", "r", "s").robots).toMatchObject([
      { x: 790, y: 497, vx: -10, vy: -3, smart: true },
      { x: 795, y: 477, vx: -5, vy: -3, smart: false },
      { x: 790, y: 477, vx: -10, vy: -3, smart: true },
    ]);
  });
});

it("ignores u at the top and d at the bottom", () => {
  expect(typed(paused(), ...Array(51).fill("u")).launcherY).toBe(0);
  expect(typed(paused(), ...Array(11).fill("d")).launcherY).toBe(600);
});

it("launches from the top into the void: the robot is placed, and the next move removes it", () => {
  const world = typed(running(), ...Array(50).fill("u"), "r");
  expect(world.robots).toMatchObject([{ x: 795, y: -3 }]);
  expect(ticked(world).robots).toEqual([]);
});

it("takes letters in either case, even if Shift changes while the key is down", () => {
  expect(typed(paused(), "N", "U", "S", "D", "R")).toEqual(
    typed(paused(), "n", "u", "s", "d", "r"),
  );
  expect(ticked(up(down(paused(), "U"), "u"), 30).launcherY).toBe(490);
});

it("ignores other keys and messages", () => {
  const world = paused([round(100, 100, 1, 1)]);
  for (const key of ["x", "constructor", "", "Enter"]) expect(typed(world, key)).toBe(world);
  expect(goofballs.update(world, { type: "button", button: "n" })).toBe(world);
});

describe("a held key", () => {
  it("acts at once, and again every second tick from the ninth, until it comes up", () => {
    const held = down(paused(), "u");
    const heights = [0, 8, 9, 10, 11].map((ticks) => ticked(held, ticks).launcherY);
    expect(heights).toEqual([490, 490, 480, 480, 470]);
    expect(ticked(up(ticked(held, 9), "u"), 30).launcherY).toBe(480);
  });

  it("repeats if it is d or an arrow", () => {
    const holding = pressed(paused([round(100, 100, 0, 0)]), 100, 100);
    const after = (...keys) => ticked(keys.reduce(down, holding), 9);
    expect(after("d").launcherY).toBe(520);
    expect(after("ArrowLeft", "ArrowUp").goofballs).toMatchObject([{ vx: -2, vy: -2 }]);
    expect(after("ArrowRight", "ArrowDown").goofballs).toMatchObject([{ vx: 2, vy: 2 }]);
  });

  it.each(["n", "s", "r", " "])("does not repeat if it is %j", (key) => {
    expect(up(ticked(down(paused(), key), 10), key)).toEqual(ticked(typed(paused(), key), 10));
  });

  it("takes no notice of the system's key repeat", () => {
    expect(down(down(paused(), "n"), "n").goofballs).toHaveLength(1);
  });

  it("does not stop worldAfterKeyEvent from striking it", () => {
    expect(typed(down(paused(), "n"), "n").goofballs).toHaveLength(2);
  });
});

it("keeps a velocity within a million", () => {
  const world = pressed(paused([round(100, 100, 1e6, -1e6)]), 100, 100);
  expect(typed(world, "right", "up").goofballs).toMatchObject([{ vx: 1e6, vy: -1e6 }]);
});

it("adds nothing to a list that is full", () => {
  const one = paused([round(1, 1, 0, 0)], [sagr(1, 1, 0, 0)]);
  const fill = ([body]) => Array(MAX_ENTITIES).fill(body);
  const world = typed(
    { ...one, goofballs: fill(one.goofballs), robots: fill(one.robots) },
    "n",
    "s",
  );
  expect([world.goofballs.length, world.robots.length]).toEqual([MAX_ENTITIES, MAX_ENTITIES]);
});
