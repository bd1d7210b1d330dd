import fc from "fast-check";
import { transform } from "sucrase";
import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { TICK } from "../../../src/model/message.js";
import {
  after,
  autopiloted,
  begin,
  CAVE_EXAMPLE,
  flight,
  flownBy,
  ground,
  send,
} from "./flights.js";

const act = (action, seat = 0) => ({ type: "act", seat, action });
const FAULT = { type: "fault", seat: 0, reason: "crash" };
const scoreOf = (world) => lander.seats.scores(world)[0];

describe("the seat", () => {
  it("is asked once a tick, and not after the end", () => {
    const answered = send(flight(), act({ turn: 0, burn: false }));
    const worlds = [flight(), answered, after(answered, "."), after(begin("classic"), ".300")];
    expect(worlds.map((world) => lander.asks(world).length)).toEqual([1, 0, 1, 0]);
  });

  it("sees the ship, the constants and the ground, and nothing of the dice", () => {
    const world = flight({ gravity: 2, improved: true });
    expect(lander.asks(world)[0].observation).toEqual({
      ship: world.ship,
      gravity: 2,
      thrust: -20,
      improved: true,
      landscape: world.landscape,
      pads: [{ left: 0, right: 640, y: 400, multiplier: 1 }],
      height: 378,
      fuel: 30,
      asteroids: [],
    });
    const reseeded = { ...world, random: begin("improved", 9).random };
    expect(lander.asks(reseeded)).toEqual(lander.asks(world));
  });

  it("stores an answer, which the next tick applies as an arrow and then a space", () => {
    const stored = send(flight(), act({ turn: 1, burn: true }));
    expect(stored.ship).toEqual(flight().ship);
    expect(after(stored, ".6").ship).toEqual(after(flight(), "RS.6").ship);
  });

  it("keeps no -0 from an answer", () => {
    expect(send(flight(), act({ turn: -0, burn: false })).action.turn).toBe(0);
  });

  it.each([
    act({ turn: 2, burn: true }),
    act({ turn: 1 }),
    act(null),
    act({ turn: 1, burn: true }, 1),
    { ...FAULT, seat: 1 },
  ])("ignores %j", (message) => {
    expect(send(flight(), message)).toEqual(flight());
  });

  it("scores a landing by its gentleness and its thrift, and nothing else", () => {
    const landing = (vy, burned) => after({ ...flight({}, { y: 385, vy }), burned }, ".");
    const worlds = [landing(0, 0), landing(10, 0), landing(10, 200), landing(19.9, 5000)];
    expect(worlds.map(scoreOf)).toEqual([200, 175, 165, 100]);
    expect([flight(), landing(20, 0)].map(scoreOf)).toEqual([0, 0]);
  });

  it("is out after a fault, and scores nothing even if the ship then lands", () => {
    const faulted = send(flight({}, { y: 380, vy: 5 }), FAULT, TICK);
    expect(lander.asks(faulted)).toEqual([]);
    const landed = after(faulted, ".50");
    expect(landed.outcome.result).toBe("landed");
    expect([scoreOf(landed), lander.seats.succeeded(landed, 0)]).toEqual([0, false]);
  });
});

describe("the starter", () => {
  const starter = {};
  const { code } = transform(lander.seats.roles.pilot.starter, {
    transforms: ["typescript", "imports"],
  });
  // oxlint-disable-next-line typescript/no-implied-eval -- it is our own source, as a user would run it
  new Function("exports", code)(starter);

  it.each(["classic", "moon"])("lands in %s", (preset) => {
    expect(lander.seats.succeeded(flownBy(starter.act, begin(preset)), 0)).toBe(true);
  });

  it("leaves something to do in graded", () => {
    const results = [1, 2, 3, 4].map((seed) => flownBy(starter.act, begin("graded", seed)));
    expect(results.map(({ outcome }) => outcome.result)).toContain("crashed");
  });
});

describe("the autopilot", () => {
  it.each(Object.keys(lander.presets))("lands in %s", (preset) => {
    expect(autopiloted(begin(preset)).outcome.result).toBe("landed");
  });

  it("lands on seeded ground, for any gravity up to 10 and thrust enough", () => {
    const share = fc.integer({ min: 0, max: 100 }).map((percent) => percent / 100);
    const lands = fc.property(fc.nat(), share, share, (seed, heavy, strong) => {
      const gravity = 10 * heavy * heavy;
      const least = Math.max(5, 2 * gravity);
      const thrust = -(least + (20 - least) * strong);
      expect(autopiloted(begin({ seeded: true, gravity, thrust }, seed)).outcome).toMatchObject({
        result: "landed",
      });
    });
    fc.assert(lands);
  });

  it("lands in the manual's example, on each of the first ten seeds", () => {
    const ends = Array.from({ length: 10 }, (_, at) => autopiloted(begin(CAVE_EXAMPLE, at + 1)));
    expect(ends.map(({ outcome }) => outcome.result)).toEqual(Array(10).fill("landed"));
  });

  it("stands up before a leaning foot can touch", () => {
    expect(autopiloted(begin({ ...CAVE_EXAMPLE, asteroids: 0 })).outcome.result).toBe("landed");
  });

  it("passes over a sheltered pad for one under open sky", () => {
    const landscape = ground(0, 300, 80, 300, 200, 200, 450, 220, 200, 260, 220, 400, 420, 400);
    expect(autopiloted(begin({ landscape })).ship.x).toBeLessThan(80);
  });

  it("waits for an asteroid that would cross its way down", () => {
    const clear = flight({ improved: true, gravity: 9.8 });
    const rock = { id: 1, x: 220, y: 200, vx: 20, vy: 0, radius: 13 };
    const blind = (seen) =>
      lander.seats.roles.pilot.builtIns.autopilot.act(null, { ...seen, asteroids: [] })[1];
    expect(flownBy(blind, { ...clear, asteroids: [rock] }).outcome.reason).toBe("asteroid");
    expect(autopiloted({ ...clear, asteroids: [rock] }).outcome.result).toBe("landed");
  });

  it("lets the ship fall where there is no pad", () => {
    expect(autopiloted(begin({ landscape: ground(0, 300, 640, 400) })).burned).toBe(0);
  });
});
