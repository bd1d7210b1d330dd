import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena, headingOf, pilot } from "../../../src/arena.js";
import { start, TICK } from "../../../src/index.js";
import { opening } from "../../../src/model/simulation.js";
import { distanceToWallByScan } from "../../model/arena/oracle.js";
import {
  afterTicks,
  arenaWith,
  BLIND,
  player,
  robot,
  untilContact,
  wall,
  walledWorlds,
} from "../../model/arena/scenes.js";
import { accepted, refusal } from "../../results.js";

const blindAmong = (walls, ...entities) => arenaWith(entities, { ...BLIND, walls });
const broken = (world, previous) =>
  Object.keys(arena.invariants).filter((name) => !arena.invariants[name](world, previous, TICK));

describe("a bounce", () => {
  it.each([
    ["a wall's face", wall(400, 0, 400, 700), 30, 150],
    ["a slanted wall", wall(300, 200, 500, 400), 0, 90],
    ["a wall's end", wall(400, 300, 700, 300), 0, 180],
    ["a post", wall(400, 300, 400, 300), 0, 180],
  ])("off %s mirrors the heading", (_, one, heading, after) => {
    const world = untilContact(blindAmong([one], robot(300, 300, { heading })));
    expect(world.contacts).toMatchObject([{ a: 0, b: "wall" }]);
    expect(headingOf(world.entities[0])).toBeCloseTo(after, 6);
  });

  it("is the same off one wall as off many pieces in line, repeated or with others behind", () => {
    const pieces = Array.from({ length: 100 }, (_, index) =>
      wall(10 * index, 400, 10 * index + 10, 400),
    );
    const walls = [...pieces, ...pieces, ...pieces.map(({ x }) => wall(x, 400, x, 500))];
    for (const heading of [0.5, 2, 30, 45, 89]) {
      const [whole, pieced] = [[wall(0, 400, 1000, 400)], walls].map(
        (each) => afterTicks(blindAmong(each, robot(100, 384.5, { heading })), 100).entities[0],
      );
      expect([pieced.x, pieced.y]).toEqual([
        expect.closeTo(whole.x, 6),
        expect.closeTo(whole.y, 6),
      ]);
    }
  });

  it.each([10, 30, 45, 59, 61, 90, 135])("gets a body out of a corner of %d°", (angle) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => 500 * part((angle * Math.PI) / 360));
    const walls = [wall(800, 384, 800 - dx, 384 - dy), wall(800, 384, 800 - dx, 384 + dy)];
    for (const heading of [0, 1, 3]) {
      const met = untilContact(blindAmong(walls, robot(500, 384, { heading })));
      const [then, now] = [met, afterTicks(met, 150)].map(({ entities }) => entities[0]);
      expect(Math.hypot(now.x - then.x, now.y - then.y)).toBeGreaterThan(50);
    }
  });
});

it.each([
  ["a wall", [wall(400, 0, 400, 700)]],
  ["the seam of two", [wall(400, 0, 400, 300), wall(400, 300, 400, 700)]],
])("freezes nothing through %s", (_, walls) => {
  const world = blindAmong(
    walls,
    player(379, 300, { speed: 4 }),
    robot(416, 300, { heading: 180 }),
  );
  const after = afterTicks(world, 1);
  expect(after.contacts.map(({ b }) => b)).not.toContain(1);
  expect(after.entities.map(({ frozen, hx }) => [frozen, hx])).toEqual([
    [false, -1],
    [false, 1],
  ]);
});

describe("the invariants", () => {
  it("hold among any walls", () => {
    fc.assert(
      fc.property(walledWorlds, (first) => {
        for (let world = first; world.tick < 60 && world.outcome === null;) {
          const next = arena.update(world, TICK);
          expect(broken(next, world)).toEqual([]);
          world = next;
        }
      }),
      { numRuns: 40 },
    );
  });

  it.each([390, 420])("catch a body that is put on or past a wall, at %d", (x) => {
    const world = blindAmong([wall(400, 0, 400, 700)], robot(380, 300));
    const moved = { ...world, tick: 1, entities: [{ ...world.entities[0], x }] };
    expect(broken(moved, world)).toContain("no body overlaps a wall, or crosses one");
  });

  it("catch a cornered body that cannot get away, and excuse one that is boxed in", () => {
    const box = [
      wall(285, 285, 315, 285),
      wall(315, 285, 315, 315),
      wall(315, 315, 285, 315),
      wall(285, 315, 285, 285),
    ];
    const twice = (walls) =>
      [2, 1].map((ticks) => afterTicks(blindAmong(walls, robot(300, 300)), ticks));
    const [boxed, before] = twice(box);
    expect(broken(boxed, before)).toEqual([]);
    const open = { ...boxed.settings, walls: box.slice(0, 2) };
    const stuck = { ...boxed, settings: open, entities: [{ ...boxed.entities[0], hx: 0, hy: 0 }] };
    expect(broken(stuck, before)).toContain("no body sticks in a corner");
  });
});

describe("a scenario", () => {
  it("that asks for no walls, maze or noise is the same as one that never names them", () => {
    const scenario = { walls: [], proximityNoise: 0, maze: false };
    expect(accepted(opening(arena, { scenario }))).toStrictEqual(accepted(opening(arena)));
    expect(Object.keys(accepted(start(arena)).settings)).not.toContain("walls");
  });

  it.each([
    [
      { walls: [wall(0, 300, 900, 300)], entities: [robot(300, 310)] },
      "entities[0]: it overlaps a wall",
    ],
    [{ walls: [{ x: 1, y: 2, toX: 3 }] }, "walls[0].toY: expected a number"],
    [{ proximityNoise: -1 }, "proximityNoise: expected a number from 0"],
    [{ maze: true, corridorWidth: 40 }, "corridorWidth: the widest body needs at least 75"],
    [{ maze: true, width: 1e7, height: 1e7 }, "past the limit of 10,000 walls"],
  ])("%j is refused", (scenario, cause) =>
    expect(refusal(start(arena, { scenario }))).toContain(cause),
  );

  it.each([20, 600])("places %d robots clear of the walls", (robots) => {
    const scenario = {
      maze: true,
      robots,
      width: 2400,
      height: 1500,
      walls: [wall(0, 0, 2400, 1500)],
    };
    const { entities, settings } = accepted(start(arena, { scenario }));
    const isClear = (self) =>
      settings.walls.every((one) => distanceToWallByScan(self, one) >= self.radius);
    expect(entities.every(isClear)).toBe(true);
  });
});

describe("a maze", () => {
  const wallsOf = (scenario, seed) =>
    accepted(start(arena, { scenario, seed })).settings.walls ?? [];

  it("follows the seed", () => {
    expect(wallsOf("maze", 1)).toEqual(wallsOf("maze", 1));
    expect(wallsOf("maze", 1)).not.toEqual(wallsOf("maze", 2));
  });

  it("has a corridor of full width from any cell to any other", () => {
    const count = fc.integer({ min: 1, max: 7 });
    fc.assert(
      fc.property(count, count, fc.nat(), (columns, rows, seed) => {
        const [width, height] = [100 * columns, 100 * rows];
        const walls = wallsOf(
          { maze: true, corridorWidth: 100, width, height, entities: [] },
          seed,
        );
        const reached = new Set(["50,50"]);
        for (const key of reached)
          for (const [dx, dy] of [
            [50, 0],
            [-50, 0],
            [0, 50],
            [0, -50],
          ]) {
            const [x, y] = key.split(",").map(Number);
            const door = { x: x + dx, y: y + dy };
            const isInside = door.x > 0 && door.x < width && door.y > 0 && door.y < height;
            if (isInside && walls.every((one) => distanceToWallByScan(door, one) > 49.9))
              reached.add(`${x + 2 * dx},${y + 2 * dy}`);
          }
        expect([reached.size, walls.length]).toEqual([columns * rows, (columns - 1) * (rows - 1)]);
      }),
      { numRuns: 30 },
    );
  });
});

describe("the Player's seat", () => {
  const flown = (first, ticks) => {
    let [world, memory] = [first, pilot.start()];
    while (world.outcome === null && world.tick < ticks) {
      const [next, action] = pilot.act(memory, arena.seats.observe(world, 0));
      [world, memory] = [
        afterTicks(arena.update(world, { type: "act", seat: 0, action }), 1),
        next,
      ];
    }
    return world.outcome?.result;
  };

  it("tells of walls only if there are any", () => {
    const walls = [wall(1, 2, 3, 4)];
    expect(arena.seats.observe(arenaWith([player(300, 300)], { walls }), 0).walls).toEqual(walls);
    expect(arena.seats.observe(arenaWith([player(300, 300)]), 0)).not.toHaveProperty("walls");
  });

  it("has a pilot that finds its way out of a pocket to a Robot behind it", () => {
    const walls = [wall(300, 200, 500, 200), wall(500, 200, 500, 500), wall(500, 500, 300, 500)];
    expect(
      flown(arenaWith([player(450, 350), robot(550, 350)], { walls, robotSpeed: 0 }), 400),
    ).toBe("won");
  });

  it("has a pilot that wins most mazes within a minute", () => {
    const results = [1, 2, 3, 4, 5, 6].map((seed) =>
      flown(accepted(start(arena, { scenario: "maze", seed })), 3600),
    );
    expect(results.filter((result) => result === "won").length).toBeGreaterThanOrEqual(5);
  });
});
