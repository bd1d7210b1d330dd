import fc from "fast-check";
import { arena } from "../../../src/arena.js";
import { ENTITY_TYPES } from "../../../src/model/arena/entity-types.js";
import { start, tap, TICK } from "../../../src/index.js";
import { distanceToWallByScan } from "./oracle.js";
import { accepted } from "../../results.js";

const placing =
  (type) =>
  (x, y, more = {}) => ({ type, x, y, ...more });
export const player = placing("player");
export const robot = placing("robot");
export const superBot = placing("superBot");
export const homeBase = placing("homeBase");
export const station = placing("rechargeStation");
export const obstacle = placing("obstacle");
export const frozenRobot = (x, y, more = {}) => robot(x, y, { frozen: true, ...more });

export const wall = (x, y, toX, toY) => ({ x, y, toX, toY });

/** Robots that sense nothing drive straight into whatever is ahead. */
export const BLIND = { proximityRange: 0, typeRange: 0, distressRange: 0 };

export const arenaWith = (entities, settings = {}, seed = 1) =>
  accepted(start(arena, { scenario: { ...settings, entities }, seed }));

export const afterTicks = (world, ticks) =>
  Array.from({ length: ticks }).reduce((now) => arena.update(now, TICK), world);

export const afterKeys = (world, ...keys) => keys.flatMap(tap).reduce(arena.update, world);

export const holding = (world, key) => arena.update(world, { type: "key", key, down: true });

/** The first later World that passes the test. */
export const until = (world, isThere, most = 2000) => {
  for (let now = afterTicks(world, 1), ticks = 1; ticks <= most; now = afterTicks(now, 1), ticks++)
    if (isThere(now)) return now;
  throw new Error(`it did not happen in ${most} ticks`);
};

export const untilContact = (world) => until(world, ({ contacts }) => contacts.length > 0);

const between = (min, max) =>
  fc.noBias(fc.integer({ min: 100 * min, max: 100 * max })).map((n) => n / 100);

const body = fc.record({
  type: fc.constantFrom("robot", "robot", ...ENTITY_TYPES),
  x: between(0, 1),
  y: between(0, 1),
  radius: fc.oneof(
    { arbitrary: between(8, 25), weight: 9 },
    { arbitrary: between(25, 120), weight: 1 },
  ),
  heading: fc.oneof(between(0, 360), fc.constantFrom(0, 45, 90, 180)),
  speed: between(0, 4),
  frozen: fc.boolean(),
});

/** Scenarios with a cast of mixed sizes that is placed by hand, from sparse to packed. */
export const scenes = fc
  .record({
    width: between(260, 900),
    height: between(260, 700),
    robotSpeed: between(0, 4),
    proximityRange: between(0, 200),
    fieldOfView: fc.oneof(between(1, 360), fc.constantFrom(90, 180, 360)),
    typeRange: between(0, 150),
    distressRange: between(0, 300),
    robotsAvoidPlayer: fc.boolean(),
    superBotsHunt: fc.boolean(),
    entities: fc.array(body, { maxLength: 120, size: "max" }),
  })
  .map((scene) => {
    const placed = [];
    for (const each of scene.entities) {
      const { radius, type } = each;
      const x = radius + each.x * (scene.width - 2 * radius);
      const y = radius + each.y * (scene.height - 2 * radius);
      const clashes = (other) =>
        Math.hypot(other.x - x, other.y - y) < other.radius + radius ||
        (type === "player" && other.type === "player");
      if (!placed.some(clashes))
        placed.push({ ...each, x, y, frozen: each.frozen && type === "robot" });
    }
    return { ...scene, entities: placed };
  });

export const worlds = scenes.map(({ entities, ...settings }) => arenaWith(entities, settings));

/** Ends on a coarse lattice make walls that cross, meet, lie in line, repeat and have no length. */
const end = fc.oneof(
  {
    arbitrary: fc.tuple(fc.nat(4), fc.nat(4)).map((steps) => steps.map((step) => 100 * step)),
    weight: 3,
  },
  fc.tuple(between(-100, 1000), between(-100, 800)),
);
const anyWall = fc.oneof(
  { arbitrary: fc.tuple(end, end).map(([from, to]) => wall(...from, ...to)), weight: 6 },
  end.map((post) => wall(...post, ...post)),
);

export const walledWorlds = fc
  .tuple(scenes, fc.array(anyWall, { minLength: 1, maxLength: 12, size: "max" }))
  .map(([{ entities, ...settings }, walls]) => {
    const isClear = (each) => walls.every((one) => distanceToWallByScan(each, one) >= each.radius);
    return arenaWith(entities.slice(0, 30).filter(isClear), { ...settings, walls });
  });
