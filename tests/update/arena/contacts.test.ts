import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena, headingOf } from "../../../src/arena.js";
import { invariants } from "../../../src/testing.js";
import {
  afterTicks,
  arenaWith,
  BLIND,
  frozenRobot,
  homeBase,
  obstacle,
  player,
  robot,
  scenes,
  superBot,
  untilContact,
  worlds,
} from "../../model/arena/scenes.js";

const met = (cast, settings) => untilContact(arenaWith(cast, { ...BLIND, ...settings }));

describe("a bounce", () => {
  it("flips the normal component and keeps the tangential one", () => {
    const bearings = fc.record({
      heading: fc.integer({ min: 0, max: 359 }),
      off: fc.integer({ min: -80, max: 80 }),
    });
    fc.assert(
      fc.property(bearings, ({ heading, off }) => {
        const normal = ((heading + off) * Math.PI) / 180;
        const [nx, ny] = [Math.cos(normal), Math.sin(normal)];
        const world = arenaWith(
          [robot(400, 400, { heading }), obstacle(400 + 45.1 * nx, 400 + 45.1 * ny)],
          BLIND,
        );
        const [before, after] = [world, afterTicks(world, 1)].map(({ entities }) => entities[0]);
        expect(after.hx * nx + after.hy * ny).toBeCloseTo(-(before.hx * nx + before.hy * ny), 9);
        expect(after.hy * nx - after.hx * ny).toBeCloseTo(before.hy * nx - before.hx * ny, 9);
      }),
    );
  });

  it.each([
    [30, 990, 300, 150],
    [200, 30, 300, 340],
    [100, 300, 740, 260],
    [280, 300, 30, 80],
  ])("off a wall turns heading %d, from %d, %d, into %d", (heading, x, y, after) => {
    expect(headingOf(met([robot(x, y, { heading })]).entities[0])).toBeCloseTo(after, 9);
  });

  it("cuts both steps short in the same proportion", () => {
    const [a, b] = met([robot(300, 300), robot(332, 300, { heading: 180 })]).entities;
    expect([a.x, b.x, a.hx, b.hx]).toEqual([301, 331, -1, 1]);
  });

  it("spares a body that is hit from behind", () => {
    const [, hit] = met([robot(300, 300), player(336, 300, { speed: 1 })]).entities;
    expect(hit).toMatchObject({ hx: 1, x: 337 });
  });

  it("sends a body that hits a corner square on straight back", () => {
    expect(headingOf(met([robot(100, 100, { heading: 225 })]).entities[0])).toBeCloseTo(45, 6);
  });

  it("clears the memory of the last turn", () => {
    const { entities } = untilContact(arenaWith([robot(300, 300), obstacle(346, 300)]));
    expect(entities[0].turn).toBe(0);
  });
});

describe("a free body gets away", () => {
  const farthest = (world, ticks) => {
    const [{ x, y }] = world.entities;
    let most = 0;
    for (let now = world, tick = 0; tick < ticks; tick++) {
      now = afterTicks(now, 1);
      most = Math.max(most, Math.hypot(now.entities[0].x - x, now.entities[0].y - y));
    }
    return most;
  };
  const movers = fc.record({
    mover: fc.constantFrom(
      (...place) => robot(...place),
      (x, y, more) => player(x, y, { ...more, speed: 3, radius: 15 }),
    ),
    sensors: fc.oneof(
      fc.constant(BLIND),
      fc.record({ fieldOfView: fc.integer({ min: 20, max: 120 }) }),
    ),
  });
  const escapes = (situations, scene) =>
    fc.assert(
      fc.property(movers, situations, ({ mover, sensors }, situation) => {
        const world = arenaWith(scene(mover, situation), { ...sensors, bumpFee: 0 });
        expect(farthest(world, 400)).toBeGreaterThan(150);
      }),
    );

  it("from a graze along a wall", () =>
    escapes(fc.integer({ min: 1, max: 5 }), (mover, angle) => [
      mover(200, 15.5, { heading: -angle }),
    ]));

  it("from a corner", () =>
    escapes(fc.integer({ min: 215, max: 235 }), (mover, heading) => [mover(40, 40, { heading })]));

  const between = (mover, heading, slack) => [
    mover(500, 400, { heading }),
    obstacle(500, 355 - slack / 2),
    obstacle(500, 445 + slack / 2),
  ];

  it("from a gap between two obstacles that is less than a step wider than it", () =>
    escapes(fc.tuple(fc.nat(359), fc.nat(29)), (mover, [heading, tenths]) =>
      between(mover, heading, tenths / 10),
    ));

  // Without steering, a body that is square on to both would rightly bounce between them for ever.
  it("from any gap between two obstacles, if it steers", () => {
    fc.assert(
      fc.property(fc.oneof(fc.nat(359), fc.constant(90)), fc.nat(600), (heading, tenths) => {
        expect(farthest(arenaWith(between(robot, heading, tenths / 10)), 400)).toBeGreaterThan(150);
      }),
    );
  });

  it("along a corridor that is just as wide as it is", () => {
    const world = arenaWith([robot(500, 15, { heading: 88 })], { ...BLIND, height: 30 });
    expect(farthest(world, 100)).toBeGreaterThan(150);
  });
});

describe("a Robot", () => {
  it("freezes when it meets the Player, whichever moves", () => {
    const far = robot(900, 100);
    expect(met([robot(300, 300), player(350, 300), far]).entities[0]).toMatchObject({
      frozen: true,
      speed: 0,
    });
    const chased = met([robot(350, 300, { heading: 90 }), player(300, 300, { speed: 4 }), far], {
      robotSpeed: 0,
    });
    expect(chased.entities.map(({ frozen }) => frozen)).toEqual([true, false, false]);
    expect(chased.entities[1].hx).toBe(-1);
  });

  it.each([robot, superBot])("thaws when another runs into it", (kind) => {
    const world = met([frozenRobot(350, 300, { heading: 90 }), kind(300, 300)]);
    expect(world.entities[0]).toMatchObject({ frozen: false, x: 350, y: 300 });
    expect(afterTicks(world, 1).entities[0].y).toBe(303);
  });

  it("is rescued by a robot that hears its call", () => {
    const world = arenaWith([robot(100, 300), frozenRobot(220, 300)]);
    expect(afterTicks(world, 40).entities[1].frozen).toBe(false);
  });

  it("becomes a SuperBot at the home base, and moves even if it was frozen", () => {
    expect(met([robot(300, 300), homeBase(350, 300)]).entities[0].type).toBe("superBot");
    const woken = met([frozenRobot(340, 300), homeBase(300, 300)]).entities[0];
    expect(woken).toMatchObject({ type: "superBot", frozen: false, speed: 3 });
  });

  it("is promoted rather than frozen, and frozen rather than thawed, within one tick", () => {
    const charging = player(264, 300, { speed: 4 });
    const fate = (other) => met([frozenRobot(300, 300), charging, other, robot(900, 100)]);
    const promoted = fate(homeBase(335.5, 300, { heading: 180 }));
    const contested = fate(robot(331, 300, { heading: 180 }));
    expect([promoted.contacts.length, contested.contacts.length]).toEqual([2, 2]);
    expect(promoted.entities[0]).toMatchObject({ type: "superBot", frozen: false });
    expect(contested.entities[0]).toMatchObject({ type: "robot", frozen: true });
  });

  it("has both a wall and the home base count in one tick", () => {
    const world = met([robot(300, 15.5, { heading: 315 }), homeBase(335.5, 20, { speed: 0 })]);
    expect(world.contacts.map(({ b }) => b)).toEqual([1, "wall"]);
    expect(world.entities[0].type).toBe("superBot");
  });

  it("is affected by what others were at the start of the tick", () => {
    const cast = [
      robot(300, 300),
      homeBase(300, 335.5, { heading: 270 }),
      player(336, 300),
      robot(900, 100),
    ];
    const world = met(cast);
    expect(world.entities[0].type).toBe("superBot");
    expect(world.entities[2].frozen).toBe(false);
  });
});

it("never freezes a SuperBot", () => {
  expect(met([superBot(300, 300), player(350, 300), robot(900, 100)]).entities[0].frozen).toBe(
    false,
  );
});

it("does not depend on the order of the cast", () => {
  fc.assert(
    fc.property(scenes, ({ entities, ...settings }) => {
      // Home bases draw from the generator in id order, and a tie in the type sensor goes by id.
      const cast = entities.filter(({ type }) => type !== "homeBase" && type !== "player");
      const bodies = (order) =>
        afterTicks(arenaWith(order, settings), 15).entities.map(({ id: _, ...rest }) => rest);
      expect(bodies(cast.toReversed()).toReversed()).toEqual(bodies(cast));
    }),
    { numRuns: 40 },
  );
});

it("keeps every pair apart, by a plain look at all of them", () => {
  fc.assert(
    fc.property(worlds, (world) => {
      const { entities } = afterTicks(world, 60);
      const gaps = entities.flatMap((a, i) =>
        entities.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius),
      );
      expect(Math.min(0, ...gaps)).toBeGreaterThanOrEqual(-0.01);
    }),
    { numRuns: 40 },
  );
});

it.each(Object.entries(invariants(arena, { scenarios: scenes, length: 8 })))(
  "in packed scenes, %s",
  (_, law) => fc.assert(law, { numRuns: 15 }),
);
