import * as E from "fp-ts/lib/Either.js";
import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { start } from "../../../src/model/simulation.js";
import { after, begin, down, flight, PLAIN, send, up } from "./flights.js";

/** The value that `read` finds after each of so many ticks. */
const overTicks = (first, count, read) => {
  let world = first;
  return Array.from({ length: count }, () => read((world = after(world, "."))));
};

describe("the start", () => {
  it("is at the top centre, upright, and already falling at a speed equal to gravity", () => {
    expect(begin("moon").ship).toEqual({
      x: 320,
      y: 12,
      vx: 0,
      vy: 1.6,
      angle: 90,
      burning: false,
    });
  });

  it.each([
    ["classic", 9.8, -20, false],
    ["moon", 1.6, -5, false],
    ["zero-g", 0, -5, false],
    ["improved", 9.8, -20, true],
    ["graded", 9.8, -20, false],
  ])("of %s has its constants", (preset, gravity, thrust, improved) => {
    expect(begin(preset)).toMatchObject({ gravity, thrust, improved });
  });

  it("ignores the seed in a classic flight", () => {
    const [one, other] = [1, 2].map((seed) => begin("classic", seed));
    expect([one.ship, one.landscape]).toEqual([other.ship, other.landscape]);
  });

  it("takes the ground and the ship from the seed in a graded one", () => {
    const [one, other] = [1, 2].map((seed) => begin("graded", seed));
    expect(one.ship.x).not.toBe(other.ship.x);
    expect(one.landscape).not.toEqual(other.landscape);
    expect(begin({ seeded: true, landscape: PLAIN }).landscape).toEqual(PLAIN);
  });

  const points = (count) => Array.from({ length: count }, (_, x) => [x, 400]);

  it.each([
    [{ gravity: 20.1 }, "gravity"],
    [{ gravity: -0.1 }, "gravity"],
    [{ thrust: 0.1 }, "thrust"],
    [{ thrust: -20.1 }, "thrust"],
    [{ landscape: points(1) }, "landscape"],
    [{ landscape: points(21) }, "landscape"],
    [{ landscape: points(1001), improved: true }, "landscape"],
  ])("refuses a scenario out of bounds (%#)", (scenario, field) => {
    expect(start(lander, { scenario })).toMatchObject({ left: { field } });
  });

  it.each([
    { gravity: 0, thrust: 0 },
    { gravity: 20, thrust: -20, landscape: points(20) },
    { landscape: points(1000), improved: true },
  ])("accepts the bounds themselves (%#)", (scenario) => {
    expect(E.isRight(start(lander, { scenario }))).toBe(true);
  });
});

describe("falling", () => {
  it("follows y + vt + gt²/2, at 20 ticks a second", () => {
    const { ship } = after(flight({ gravity: 4 }), ".40");
    expect(ship.y).toBeCloseTo(12 + 4 * 2 + (4 * 2 * 2) / 2, 9);
    expect(ship.vy).toBeCloseTo(4 + 4 * 2, 9);
  });

  it("does not happen with no gravity", () => {
    expect(after(flight(), ".100").ship).toEqual(flight().ship);
  });
});

describe("turning", () => {
  it.each([
    ["R", 100],
    ["L", 80],
    ["L10", 350],
    ["R27", 0],
    ["L36", 90],
  ])("by %s gives %i° at once", (script, angle) => {
    expect(after(flight(), script).ship.angle).toBe(angle);
  });

  it("repeats once an arrow has been held for 6 ticks, then every 2", () => {
    const angles = overTicks(send(flight(), down("ArrowRight")), 11, ({ ship }) => ship.angle);
    expect(angles).toEqual([100, 100, 100, 100, 100, 100, 110, 110, 120, 120, 130]);
  });

  it("ignores the system's key repeat, and stops on release", () => {
    const held = send(flight(), down("ArrowLeft"), down("ArrowLeft"));
    expect(after(send(held, up("ArrowLeft")), ".20").ship.angle).toBe(80);
  });

  it.each(["q", "ArrowUp", "constructor"])("is not what %s does, which changes nothing", (key) => {
    expect(send(flight(), down(key))).toEqual(flight());
  });
});

describe("a burn", () => {
  const midair = flight({}, { y: 200 });

  it("shows from the press, before the ship has moved", () => {
    expect(after(midair, "S").ship).toEqual({ ...midair.ship, burning: true });
  });

  it.each([
    ["", 0, -1],
    ["R9", 1, 0],
    ["L9", -1, 0],
    ["R18", 0, 1],
    ["R3", 0.5, -Math.sqrt(3) / 2],
  ])("after %j pushes toward the nose", (turns, vx, vy) => {
    const { ship } = after(midair, `${turns}S.`);
    expect(ship.vx).toBeCloseTo(vx, 9);
    expect(ship.vy).toBeCloseTo(vy, 9);
  });

  it("is not redirected by turning", () => {
    expect(after(midair, "SR9.3").ship).toMatchObject({ vy: -3, angle: 180 });
  });

  it("is neither lengthened nor redirected by another press", () => {
    expect(after(midair, "S.R9S.9").ship.vy).toBe(-3);
  });

  it("lasts 3 ticks or 4, as the running clock rounds", () => {
    const lengths = Array.from({ length: 60 }, (_, wait) => after(midair, `.${wait}S.6`).burned);
    expect([lengths[0], lengths[20], lengths[40]]).toEqual([3, 3, 4]);
    expect(new Set(lengths)).toEqual(new Set([3, 4]));
  });

  it("is lit again before every tick while space is held", () => {
    const held = after(send(midair, down(" ")), ".30");
    expect(held.ship).toEqual(after(midair, "S.".repeat(30)).ship);
    expect(held.burned).toBeLessThan(30);
  });

  it("takes its angle after a held arrow has repeated", () => {
    const aboutToRepeat = { ...midair, keys: { ArrowRight: 6, " ": 6 } };
    expect(after(aboutToRepeat, ".").burn.angle).toBe(100);
  });
});
