import fc from "fast-check";
import * as E from "fp-ts/lib/Either.js";
import { expect, it } from "vitest";
import { arena } from "../../../src/arena.js";
import { digest, start } from "../../../src/index.js";
import { scenarios } from "../../../src/testing.js";
import { obstacle, player, robot, superBot } from "../../model/arena/scenes.js";
import { accepted, refusal } from "../../results.js";

const typesIn = ({ entities }) => entities.map(({ type }) => type);

it("starts the classic cast, with the default sizes and speeds", () => {
  const world = accepted(start(arena));
  const kinds = world.entities.map(({ type, radius, speed }) => `${type} ${radius} ${speed}`);
  expect(kinds).toEqual([
    "player 20 0",
    ...Array(8).fill("robot 15 3"),
    "homeBase 20 1",
    "rechargeStation 25 0",
    ...Array(5).fill("obstacle 30 0"),
  ]);
  expect(world.battery).toBe(100);
});

it("has a hard preset with a SuperBot, and a swarm with no Player", () => {
  expect(typesIn(accepted(start(arena, { scenario: "hard" })))).toContain("superBot");
  const swarm = accepted(start(arena, { scenario: "swarm" }));
  expect(typesIn(swarm).filter((type) => type === "robot")).toHaveLength(2000);
  expect(typesIn(swarm)).not.toContain("player");
  expect(swarm.settings).toMatchObject({ width: 6400, height: 4800 });
});

it("gives each seed a map of its own, and the same one every time", () => {
  const maps = [1, 2, 3, 1].map((seed) => digest(accepted(start(arena, { seed })).entities));
  expect(new Set(maps).size).toBe(3);
  expect(maps[3]).toBe(maps[0]);
});

it("starts bodies apart and inside, or refuses with the reason", () => {
  fc.assert(
    fc.property(scenarios(arena), fc.nat(), (scenario, seed) => {
      const started = start(arena, { scenario, seed });
      if (E.isLeft(started)) {
        expect(started.left.message).toMatch(/do not fit/);
        return;
      }
      const { entities, settings } = started.right;
      const gaps = entities.flatMap((a, i) => [
        Math.min(a.x, a.y, settings.width - a.x, settings.height - a.y) - a.radius,
        ...entities.slice(0, i).map((b) => Math.hypot(a.x - b.x, a.y - b.y) - a.radius - b.radius),
      ]);
      expect(Math.min(0, ...gaps)).toBe(0);
    }),
  );
});

it("makes entities that are plain objects", () => {
  const world = accepted(start(arena));
  expect(Object.getPrototypeOf(world.entities[0])).toBe(Object.prototype);
  expect(JSON.parse(JSON.stringify(world))).toStrictEqual(world);
});

it("packs a crowd that covers a third of the floor", () => {
  expect(accepted(start(arena, { scenario: { robots: 370 } })).entities).toHaveLength(378);
});

it("takes 100,000 entities, and no more", () => {
  const huge = { width: 50_000, height: 50_000 };
  expect(accepted(start(arena, { scenario: { ...huge, robots: 99_992 } })).entities).toHaveLength(
    100_000,
  );
  expect(refusal(start(arena, { scenario: { ...huge, robots: 99_993 } }))).toMatch(
    /limit of 100,000/,
  );
});

it.each([
  [{ robts: 3 }, 'unknown field "robts"; did you mean "robots"?'],
  [{ robots: 5000 }, "robots: 5,008 bodies do not fit in 1024 × 768"],
  [
    {
      players: 0,
      robots: 2,
      homeBases: 0,
      stations: 0,
      obstacles: 0,
      robotRadius: 30,
      width: 107,
      height: 107,
    },
    "do not fit",
  ],
  [{ obstacleRadius: 400 }, "do not fit"],
  [{ players: 2 }, "players: expected a whole number from 0 to 1, found 2"],
  [{ fieldOfView: 0 }, "fieldOfView: expected a number above 0, up to 360"],
  [{ robotSpeed: 8 }, "robotSpeed: Robot speed 8 is above 7.5, half the smallest radius"],
  [{ playerSpeed: 8 }, "playerSpeed: Player speed 8"],
  [{ entities: [robot(99, 99, { radius: -5 })] }, "entities[0].radius: expected a number above 0"],
  [{ entities: [player(99, 99), player(200, 200)] }, "entities[1]: a second Player"],
  [
    { entities: [superBot(99, 99, { frozen: true })] },
    "entities[0]: only a Robot can start frozen",
  ],
  [{ entities: [player(99, 99, { speed: 5 })] }, "above playerSpeed"],
  [{ entities: [robot(10, 99)] }, "entities[0]: it is not wholly inside"],
  [{ entities: [obstacle(99, 99), robot(120, 99)] }, "entities[1]: it overlaps entities[0]"],
  [{ entities: Array(100_000).fill(robot(99, 99)) }, "entities[1]: it overlaps entities[0]"],
])("refuses bad scenario %#", (scenario, cause) => {
  expect(refusal(start(arena, { scenario }))).toContain(cause);
});

it("finds an overlap at the very end of a long cast", () => {
  const row = Array.from({ length: 700 }, (_, index) => robot(20 + 40 * index, 99));
  const scenario = { width: 30_000, entities: [...row, robot(25, 99)] };
  expect(refusal(start(arena, { scenario }))).toContain("entities[700]: it overlaps entities[0]");
});
