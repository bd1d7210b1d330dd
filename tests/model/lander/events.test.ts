import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { TICK } from "../../../src/model/message.js";
import { valuesOf } from "../../../src/effects/testing/values.js";
import { picture } from "../../../src/view/picture.js";
import { after, begin, down, flight, send } from "../../update/lander/flights.js";

/** Each event of an untouched flight, with the World in which it happened. */
const timeline = (first) => {
  const marks = [];
  for (let world = first; world.outcome === null;) {
    const before = world;
    world = after(world, ".");
    marks.push(...lander.events(before, world).map((event) => ({ event, before, world })));
  }
  return marks;
};

const eventsOf = (world) => timeline(world).map(({ event }) => event);

describe("the timeline", () => {
  it("marks the first burn, the last of the fuel and the ending", () => {
    const burning = send(flight({ improved: true, fuel: 0.2 }, { y: 380, vy: 10 }), down(" "));
    expect(eventsOf(burning)).toEqual(["First burn", "Out of fuel", "Landed"]);
    expect(eventsOf(flight({}, { vy: -20 }))).toEqual(["Lost: top"]);
  });

  it("marks the tick after which no burn can save the ship", () => {
    const [last, crash] = timeline(flight({ gravity: 9.8, improved: true }));
    expect([last.event, crash.event]).toEqual(["No room left to stop", "Crashed: too fast"]);
    expect(after(send(last.world, down(" ")), ".200").outcome.reason).toBe("too fast");
    expect(after(send(last.before, down(" ")), ".200").outcome?.reason).not.toBe("too fast");
  });
});

describe("an invariant", () => {
  const before = begin("improved");
  const next = after(before, ".");
  const withShip = (change) => ({ ...next, ship: { ...next.ship, ...change } });

  it.each([
    [/angle/, withShip({ angle: 95 }), TICK],
    [/only a tick/, next, down(" ")],
    [/velocity/, withShip({ vx: 1 }), TICK],
    [/between the sides/, withShip({ x: 641 }), TICK],
    [/landed/, { ...withShip({ vy: 20 }), outcome: { result: "landed", multiplier: 1 } }, TICK],
    [/fuel/, { ...next, burned: next.tank + 1 }, TICK],
    [/asteroid/, { ...next, asteroids: [] }, TICK],
  ])("catches a World that breaks it: %s", (name, broken, message) => {
    const [, holds] = Object.entries(lander.invariants).find(([each]) => name.test(each));
    expect([holds(next, before, TICK), holds(broken, before, message)]).toEqual([true, false]);
  });
});

it("can tick and draw any World that a recording may hold", () => {
  fc.assert(
    fc.property(valuesOf(lander.World), (stored) => {
      const world = after({ ...stored, outcome: null }, "S.3");
      expect(picture(lander, stored) + picture(lander, world)).not.toMatch(/NaN|undefined/);
    }),
  );
});
