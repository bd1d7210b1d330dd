import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena, readings } from "../../../src/arena.js";
import { start, TICK } from "../../../src/index.js";
import { readingsOf, senseAll } from "../../../src/model/arena/sensors.js";
import { coneOf } from "../../../src/model/kernel/index.js";
import { accepted } from "../../results.js";
import { afterTicks, arenaWith, frozenRobot, obstacle, robot, worlds } from "../arena/scenes.js";

const allReadings = (world, sensed = senseAll(world)) =>
  world.entities.map((self) => readingsOf(sensed, self));

const oneByOne = (world) => world.entities.map((self) => readings(world, self));

/** One robot in twenty is frozen. */
const swarm = (robots, settings = {}, seed = 1) => {
  const side = Math.sqrt(robots * 15_000);
  const scenario = { players: 0, robots, width: side, height: side, ...settings };
  const world = accepted(start(arena, { scenario, seed }));
  const freeze = (self) => (self.id % 20 === 7 ? { ...self, frozen: true, speed: 0 } : self);
  return { ...world, entities: world.entities.map(freeze) };
};

describe("the readings of a survey", () => {
  it("are exactly those of each body read alone", () => {
    fc.assert(
      fc.property(worlds, fc.nat(5), (first, ticks) => {
        const world = afterTicks(first, ticks);
        expect(allReadings(world)).toEqual(oneByOne(world));
      }),
    );
  });

  it("are those too when a range takes in the whole crowd", () => {
    const range = fc.constantFrom(0, 40, 150, 10_000);
    const settings = fc.record({
      proximityRange: range,
      typeRange: range,
      distressRange: range,
      fieldOfView: fc.constantFrom(1, 30, 90, 180, 270, 360),
      obstacleRadius: fc.constantFrom(8, 30, 120),
    });
    const longOne = fc.constantFrom("proximityRange", "typeRange", "distressRange");
    fc.assert(
      fc.property(settings, longOne, fc.nat(), (given, long, seed) => {
        const world = afterTicks(swarm(150, { ...given, [long]: 10_000 }, seed), 3);
        expect(allReadings(world)).toEqual(oneByOne(world));
      }),
      { numRuns: 12 },
    );
  });

  it("give a tie to the lower id at long range too", () => {
    const lattice = Array.from({ length: 169 }, (_, i) =>
      [robot, obstacle, frozenRobot][i % 3](65 + 80 * (i % 13), 65 + 80 * Math.floor(i / 13), {
        radius: 15,
        heading: 90 * i,
      }),
    );
    const world = arenaWith(lattice, { width: 1090, height: 1090, typeRange: 10_000 });
    expect(allReadings(world)).toEqual(oneByOne(world));
  });

  it("are not changed by later surveys", () => {
    fc.assert(
      fc.property(worlds, worlds, (first, second) => {
        const [a, b] = [senseAll(first), senseAll(second)];
        expect(allReadings(first, a)).toEqual(oneByOne(first));
        afterTicks(first, 1);
        expect(allReadings(second, b)).toEqual(oneByOne(second));
        expect(allReadings(first, a)).toEqual(oneByOne(first));
      }),
      { numRuns: 20 },
    );
  });
});

describe("no earlier call shows", () => {
  const tick = (world) => arena.update(world, TICK);
  const tickOrThrow = (world) => {
    try {
      return JSON.stringify(tick(world));
    } catch (error) {
      return error.message;
    }
  };
  /** A World of another size and then an empty one leave the kernel nothing to reuse. */
  const forget = () =>
    [swarm(3, { obstacles: 0, width: 900, height: 900 }), arenaWith([])].forEach(tick);

  const withBody = (world, at, change) => ({
    ...world,
    entities: world.entities.map((self, id, all) => (id === at % all.length ? change(self) : self)),
  });
  const odd = fc.constantFrom(NaN, NaN, Infinity, -Infinity, -1, 0, 1e300, undefined);
  const bodyField = fc.constantFrom("x", "y", "radius", "hx", "speed");
  const setting = fc.constantFrom(
    "width",
    "robotSpeed",
    "proximityRange",
    "typeRange",
    "distressRange",
    "fieldOfView",
  );
  const throwingAt = (self, field, reads) =>
    Object.defineProperty({ ...self }, field, {
      get: () => {
        if (reads-- <= 0) throw new Error("half way");
        return self[field];
      },
    });

  /** Each makes a World to be ticked earlier, out of the one that is ticked later. */
  const spoilers = fc.oneof(
    fc.tuple(fc.nat(), bodyField, odd).map(
      ([at, field, value]) =>
        (world) =>
          withBody(world, at, (self) => ({ ...self, [field]: value })),
    ),
    fc.tuple(setting, odd).map(([field, value]) => (world) => ({
      ...world,
      settings: { ...world.settings, [field]: value },
    })),
    fc.tuple(fc.nat(), bodyField, fc.nat(4)).map(
      ([at, field, reads]) =>
        (world) =>
          withBody(world, at, (self) => throwingAt(self, field, reads)),
    ),
    fc.nat(40).map((count) => (world) => ({
      ...world,
      contacts: [],
      entities: world.entities.slice(0, count),
    })),
    fc.constant((world) => ({ ...world, contacts: [{ a: 0, b: 500, normal: { x: 1, y: 0 } }] })),
    fc.nat(12).map((ticks) => (world) => afterTicks(world, ticks)),
    worlds.map((other) => () => other),
  );
  const crowds = fc.nat().map((seed) => swarm(150, { proximityRange: 10_000 }, seed));
  const anyWorld = fc.oneof({ arbitrary: worlds, weight: 9 }, { arbitrary: crowds, weight: 1 });

  it("after a World with a NaN in place of one robot's x", () => {
    const world = arenaWith([robot(300, 300), robot(360, 300, { heading: 180 })]);
    forget();
    const expected = tick(world);
    forget();
    tick(withBody(world, 0, (self) => ({ ...self, x: NaN })));
    expect(tick(world)).toEqual(expected);
  });

  it("after any Worlds: broken, of other sizes, or throwing half way", () => {
    fc.assert(
      fc.property(
        anyWorld,
        fc.array(spoilers, { minLength: 1, maxLength: 3 }),
        (world, earlier) => {
          forget();
          const expected = tickOrThrow(world);
          const spoiled = earlier.map((spoil) => spoil(world));
          forget();
          spoiled.forEach(tickOrThrow);
          expect(tickOrThrow(world)).toBe(expected);
        },
      ),
      { numRuns: 150 },
    );
  });

  it("even in the tick of a broken World", () => {
    fc.assert(
      fc.property(worlds, spoilers, (world, spoil) => {
        const [once, again] = [spoil(world), spoil(world)];
        forget();
        const expected = tickOrThrow(once);
        tick(world);
        expect(tickOrThrow(again)).toBe(expected);
      }),
    );
  });
});

/** Each pair and each branch that is measured is held against the cone's edge, so this counts them. */
const workOf = (world) => {
  const cone = coneOf(world.settings.fieldOfView);
  const { edgeAhead } = cone;
  let reads = 0;
  Object.defineProperty(cone, "edgeAhead", { get: () => (reads++, edgeAhead) });
  senseAll(world);
  Object.defineProperty(cone, "edgeAhead", { value: edgeAhead });
  return reads;
};

it.each(["proximityRange", "typeRange", "distressRange"])(
  "with %s at 10,000, four times the robots take less than five times the work",
  (range) => {
    const [small, large] = [500, 2000].map((robots) => workOf(swarm(robots, { [range]: 10_000 })));
    expect(large / small).toBeLessThan(5);
  },
);

it("is imported through its index alone, and the arena keeps no state outside it", () => {
  const sources = readdirSync("src", { recursive: true }).filter((file) => file.endsWith(".ts"));
  const withoutStarters = (source) => source.replace(/`[^`]*`/g, "");
  const matching = (files, pattern) =>
    files.filter((file) => pattern.test(withoutStarters(readFileSync(`src/${file}`, "utf8"))));
  expect(matching(sources, /from ".*\/kernel\/(?!index\.js)/)).toEqual([]);
  const rules = sources.filter((file) => /^(model|update).arena/.test(file));
  expect(matching(rules, /^(export )?let /m)).toEqual([]);
});
