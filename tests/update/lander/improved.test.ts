import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { after, begin, down, flight, ground, PLAIN, send, up } from "./flights.js";

const improved = (scenario = {}, ship = {}) =>
  flight({ improved: true, ...scenario }, { y: 200, ...ship });

describe("the improved engine", () => {
  it("burns on every tick while space is held, and on none after", () => {
    const held = after(send(improved(), down(" ")), ".20");
    expect(held.ship.vy).toBe(-20);
    expect(after(send(held, up(" ")), ".").ship).toMatchObject({ vy: -20, burning: false });
  });

  it("burns for one tick on a tap, along the angle of the moment", () => {
    const { ship } = after(improved(), "SR9.5");
    expect(ship.vx).toBe(1);
    expect(ship.vy).toBeCloseTo(0, 9);
  });

  it("runs out of fuel", () => {
    const dry = after(send(improved({ fuel: 0.5 }), down(" ")), ".30");
    expect(dry.ship).toMatchObject({ vy: -10, burning: false });
    expect(after(send(dry, up(" ")), "S").ship.burning).toBe(false);
  });

  it("is the only one that does", () => {
    expect(after(flight({ fuel: 0 }, { y: 200 }), "S.").ship.vy).toBe(-1);
  });
});

describe("the improved window", () => {
  it.each([
    [639, 40, 1],
    [1, -40, 639],
  ])("wraps a ship at x %i round its side", (x, vx, wrapped) => {
    const { ship, outcome } = after(improved({}, { x, vx }), ".");
    expect([ship.x, ship.vx, outcome]).toEqual([wrapped, vx, null]);
  });

  it("counts the half of the ship that is across the side", () => {
    const post = improved({ landscape: ground(3, 100, 3, 300) }, { x: 636 });
    expect(after(post, ".").outcome).toEqual({ result: "crashed", reason: "slope" });
  });

  it("does not let the ship wrap in under higher ground", () => {
    const step = improved({ landscape: ground(0, 400, 640, 100) }, { x: 30, vx: -20 });
    const { ship, outcome } = after(step, ".100");
    expect([Math.round(ship.x), outcome.result]).toEqual([10, "crashed"]);
  });

  it("turns the ship back at the ceiling, even with no gravity", () => {
    const bumped = after(improved({}, { y: 13, vy: -40 }), ".");
    expect(bumped.ship.y).toBe(12);
    expect(after(bumped, ".20").ship.y).toBeGreaterThan(20);
  });

  it("still loses a ship that falls past the ground", () => {
    const falling = improved({ landscape: ground(0, 50, 50, 50) }, { vy: 100 });
    expect(after(falling, ".100").outcome).toEqual({ result: "lost", reason: "bottom" });
  });
});

describe("asteroids", () => {
  const withRock = (world, rock) => ({
    ...world,
    asteroids: [{ id: 1, x: 0, y: 200, vx: 0, vy: 0, radius: 8, ...rock }],
  });

  it("come only with the improved rules", () => {
    expect(begin("classic").asteroids).toEqual([]);
    expect(new Set(begin("improved").asteroids.map(({ vx, vy }) => vy / vx)).size).toBe(4);
  });

  it("destroy the ship on touching its hull", () => {
    const passing = (y) => after(withRock(improved(), { x: 280, y, vx: 20 }), ".80").outcome;
    expect(passing(182.5)).toEqual({ result: "crashed", reason: "asteroid" });
    expect(passing(181.5)).toBeNull();
  });

  it.each([
    ["leaves by a side", { x: 640, vx: 20 }],
    ["leaves by the top", { x: 50, y: 0, vy: -20 }],
    ["sinks into the ground", { x: 50, y: 400, vy: 20 }],
  ])("are replaced from a side when one %s", (_, rock) => {
    const [next] = after(withRock(improved(), rock), ".9").asteroids;
    expect(next.id).toBe(2);
    expect(Math.abs(next.x - 320)).toBeCloseTo(320 + next.radius, 9);
  });
});

describe("improved ground", () => {
  it("comes from the seed, unless a landscape is given", () => {
    expect(begin("improved", 1).landscape).not.toEqual(begin("improved", 2).landscape);
    expect(begin({ improved: true, landscape: PLAIN }).landscape).toEqual(PLAIN);
  });

  it("pays more for the same landing on a narrower pad", () => {
    const scores = [70, 40, 39].map((width) => {
      const landscape = ground(305, 400, 305 + width, 400);
      return lander.seats.scores(after(improved({ landscape }, { y: 389, vy: 10 }), ".5"))[0];
    });
    expect(scores).toEqual([175, 350, 700]);
  });
});
