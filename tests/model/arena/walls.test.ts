import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  arena,
  distress,
  entityType,
  proximity,
  readings,
  sensorEvents,
} from "../../../src/arena.js";
import { start, TICK } from "../../../src/index.js";
import { readingsOf, senseAll } from "../../../src/model/arena/sensors.js";
import { accepted } from "../../results.js";
import { proximityByAngles, typesByScan } from "./oracle.js";
import {
  afterTicks,
  arenaWith,
  frozenRobot,
  obstacle,
  robot,
  wall,
  walledWorlds,
} from "./scenes.js";

const bothSides = (world, id = 0) => ["left", "right"].map((side) => proximity(world, id, side));

const expectSurveyToMatch = (world) => {
  const sensed = senseAll(world);
  expect(world.entities.map((self) => readingsOf(sensed, self))).toEqual(
    world.entities.map((self) => readings(world, self)),
  );
};

describe("a wall", () => {
  it.each([
    ["across the way", wall(360, 0, 360, 700), 45, 45],
    ["at exactly the range", wall(395, 0, 395, 700), 80, 80],
    ["just beyond it", wall(395.01, 0, 395.01, 700), -1, -1],
    ["seen end on", wall(360, 300, 600, 300), 45, 45],
    ["of no length", wall(340, 330, 340, 330), -1, 35],
    ["that ends on the left", wall(340, 270, 340, 0), 35, -1],
    ["alongside", wall(0, 340, 900, 340), -1, 40 * Math.SQRT2 - 15],
    ["behind", wall(270, 0, 270, 700), -1, -1],
    ["end on and behind", wall(0, 300, 270, 300), -1, -1],
  ])("%s is read by its nearest point in each half", (_, one, left, right) =>
    expect(bothSides(arenaWith([robot(300, 300)], { walls: [one] }))).toEqual([
      expect.closeTo(left, 9),
      expect.closeTo(right, 9),
    ]),
  );

  it("hides what is behind it from every sensor but distress", () => {
    const world = arenaWith([robot(300, 300), frozenRobot(360, 300)], {
      walls: [wall(330, 0, 330, 700)],
    });
    expect([...bothSides(world), entityType(world, 0), distress(world, 0)]).toEqual([
      15,
      15,
      "wall",
      1,
    ]);
    expect(sensorEvents(world, 0)).toContainEqual(
      expect.objectContaining({ type: "typeEmitted", source: "wall", at: { x: 330, y: 300 } }),
    );
  });

  it("loses a tie for the nearest to a body", () => {
    const world = arenaWith([robot(300, 300), obstacle(380, 300)], {
      walls: [wall(250, 300, 0, 300)],
    });
    expect(entityType(world, 0)).toBe("obstacle");
    expectSurveyToMatch(world);
  });
});

describe("among walls that cross, meet, lie in line or have no length", () => {
  it("the sensors equal the oracle", () => {
    fc.assert(
      fc.property(walledWorlds, (world) => {
        for (const self of world.entities) {
          expect(typesByScan(world, self)).toContain(entityType(world, self));
          for (const side of ["left", "right"]) {
            const reading = proximity(world, self, side);
            const gap = reading === -1 ? Infinity : reading;
            expect(gap).toBeGreaterThanOrEqual(proximityByAngles(world, self, side, 1e-6) - 1e-9);
            expect(gap).toBeLessThanOrEqual(proximityByAngles(world, self, side, -1e-6) + 1e-9);
          }
        }
      }),
      { numRuns: 60 },
    );
  });

  it("the kernel equals the sensors exactly, noise or none", () => {
    fc.assert(
      fc.property(walledWorlds, fc.nat(5), fc.constantFrom(0, 7), (first, ticks, proximityNoise) =>
        expectSurveyToMatch(
          afterTicks({ ...first, settings: { ...first.settings, proximityNoise } }, ticks),
        ),
      ),
    );
  });

  it("no earlier World's walls show in a tick", () => {
    fc.assert(
      fc.property(walledWorlds, walledWorlds, (world, other) => {
        const expected = arena.update(world, TICK);
        afterTicks({ ...world, settings: { ...world.settings, walls: other.settings.walls } }, 1);
        expect(arena.update(world, TICK)).toEqual(expected);
      }),
      { numRuns: 30 },
    );
  });
});

it.each([
  { fieldOfView: 60 },
  { fieldOfView: 150, obstacleRadius: 48, typeRange: 10 },
  { fieldOfView: 360, proximityRange: 10_000, robotRadius: 8 },
  { fieldOfView: 1, proximityRange: 0, typeRange: 10_000 },
])("the kernel equals the sensors in a large maze, with %j", (settings) => {
  const scenario = {
    maze: true,
    corridorWidth: 120,
    width: 1900,
    height: 1500,
    robots: 120,
    ...settings,
  };
  expectSurveyToMatch(afterTicks(accepted(start(arena, { scenario })), 40));
});

describe("noise", () => {
  const before = (x, seed = 1) =>
    arenaWith([robot(x, 300), robot(x, 500)], { proximityNoise: 5 }, seed);
  const overTicks = (world) =>
    Array.from({ length: 2000 }, (_, tick) => bothSides({ ...world, tick }));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

  it("has no bias and the deviation asked for, on each side by itself", () => {
    const errors = overTicks(before(969)).map((sides) => sides.map((reading) => reading - 40));
    expect(Math.abs(mean(errors.flat()))).toBeLessThan(0.25);
    expect(Math.sqrt(mean(errors.flat().map((error) => error * error)))).toBeCloseTo(5, 0);
    expect(mean(errors.flat().map((error) => +(Math.abs(error) < 5)))).toBeCloseTo(0.68, 1);
    expect(Math.abs(mean(errors.map(([left, right]) => left * right)))).toBeLessThan(2);
  });

  it("stays within 0 and the range, and leaves -1 alone", () => {
    expect(Math.min(...overTicks(before(1008)).flat())).toBe(0);
    expect(Math.max(...overTicks(before(930)).flat())).toBe(80);
    expect(new Set(overTicks(before(928)).flat())).toEqual(new Set([-1]));
  });

  it("is the same for one World, and another for another owner or seed", () => {
    const world = before(969);
    expect(bothSides(JSON.parse(JSON.stringify(world)))).toEqual(bothSides(world));
    expect(bothSides(world, 1)).not.toEqual(bothSides(world));
    expect(bothSides(before(969, 2))).not.toEqual(bothSides(world));
  });
});
