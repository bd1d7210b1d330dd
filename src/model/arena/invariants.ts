/** What must hold after every message. `check` and the property tests search for a way to break it. */
import * as O from "fp-ts/lib/Option.js";
import { distance, hypot } from "../maths.js";
import type { Rules } from "../simulation.js";
import { firstOverlap } from "./cast.js";
import { outcomeOf } from "./ending.js";
import { isFixture, isRobot, type Entity } from "./entity.js";
import { TYPE_TABLE } from "./entity-types.js";
import {
  crosses,
  gapBetween,
  gapToEdges,
  gapToWalls,
  lineBetween,
  NOTHING_NEAR,
  wallTestFor,
} from "./geometry.js";
import type { Scenario } from "./scenario.js";
import { readingsOf, senseAll, type Readings } from "./sensors.js";
import { playerOf, type World } from "./world.js";

/** The most that two bodies may overlap. */
const MOST_OVERLAP = 0.01;
const ROUNDING = 1e-6;

const hasTicked = (world: World, previous: World): boolean => world.tick > previous.tick;

/** Whether a wall or another body is within `gap` of a body, in any direction. */
const hasNeighbour = (world: World, self: Entity, gap: number): boolean =>
  gapToWalls(self, world.settings) <= gap + ROUNDING ||
  world.entities.some((other) => other !== self && gapBetween(self, other) <= gap + ROUNDING);

/** A step that is shorter than the radius cannot cross a wall without ending on it. */
const hasCrossedWall = (now: Entity, { entities, settings: { walls = [] } }: World): boolean =>
  distance(now, entities[now.id]) >= now.radius &&
  walls.some((wall) => crosses(lineBetween(entities[now.id], now), wall));

/** Noise may move a reading within the range, but may not make or hide one. */
const readsTruly = (world: World, self: Entity, reading: number, gap: number): boolean =>
  gap === NOTHING_NEAR
    ? reading === NOTHING_NEAR
    : reading >= 0 && reading <= world.settings.proximityRange && hasNeighbour(world, self, gap);

const readingsOfAll = (world: World, robots: readonly Entity[]): Readings[] => {
  const sensed = senseAll(world);
  return robots.map((self) => readingsOf(sensed, self));
};

const MOST_CHECKED = 50;

/** Looking for every robot's neighbours is quadratic, so in a crowd each tick takes the next in turn. */
const robotsToCheck = ({ entities, tick }: World): readonly Entity[] =>
  (entities.length <= MOST_CHECKED ? entities : [entities[tick % entities.length]]).filter(isRobot);

/** A rule for each body's motion in a tick. One that froze, thawed or changed type is excused. */
const forEveryStep =
  (holds: (now: Entity, before: Entity) => boolean) =>
  (world: World, previous: World): boolean =>
    !hasTicked(world, previous) ||
    world.entities.every((now) => {
      const before = previous.entities[now.id];
      return now.frozen || before.frozen || now.type !== before.type || holds(now, before);
    });

/** The direction of a step that is shorter than this is lost in rounding. */
const SHORTEST_STEP = 0.01;

/** Whether a bounce mirrored the step. A second in a row need not: it may lead out of a wedge. */
const mirrorsItsStep = (now: Entity, before: Entity): boolean => {
  const [normal, length] = [now.bounce, distance(now, before)];
  if (normal === null || before.bounce !== null || length < SHORTEST_STEP) return true;
  const [x, y] = [(now.x - before.x) / length, (now.y - before.y) / length];
  const into = x * normal.x + y * normal.y;
  return hypot(x - 2 * into * normal.x - now.hx, y - 2 * into * normal.y - now.hy) <= ROUNDING;
};

/** The pairs that met, each both ways round, as they were at the start of the tick. */
const pairsThatMet = (world: World, previous: World): readonly (readonly [Entity, Entity])[] =>
  (hasTicked(world, previous) ? world.contacts : []).flatMap(({ a, b }) =>
    b === "wall"
      ? []
      : ([
          [previous.entities[a], previous.entities[b]],
          [previous.entities[b], previous.entities[a]],
        ] as const),
  );

export const invariants: Rules<World, Scenario>["invariants"] = {
  "no two bodies overlap": ({ entities }) => O.isNone(firstOverlap(entities, MOST_OVERLAP)),

  "every body is inside the walls": ({ entities, settings }) =>
    entities.every((entity) => gapToEdges(entity, settings) >= -MOST_OVERLAP),

  "no body overlaps a wall, or crosses one": ({ entities, settings }, previous) =>
    settings.walls === undefined ||
    (!entities.some(wallTestFor(entities, settings, MOST_OVERLAP)) &&
      !entities.some((now) => hasCrossedWall(now, previous))),

  "no body moves far enough in a tick to cross another": ({ entities }, previous) => {
    const limit = entities.reduce((least, { radius }) => Math.min(least, radius), Infinity) / 2;
    return entities.every((now) => distance(now, previous.entities[now.id]) <= limit + ROUNDING);
  },

  "frozen bodies, stations and obstacles stay exactly where they are": ({ entities }, previous) =>
    previous.entities
      .filter((before) => before.frozen || isFixture(before))
      .every((before) => distance(entities[before.id], before) === 0),

  "a body that bounces heads away from what it hit": (world, previous) =>
    !hasTicked(world, previous) ||
    world.entities.every(
      ({ id, bounce, hx, hy }) =>
        bounce === null ||
        previous.entities[id].bounce !== null ||
        hx * bounce.x + hy * bounce.y <= ROUNDING,
    ),

  "a bounce flips the normal component and keeps the tangential one": forEveryStep(mirrorsItsStep),

  "a body that does not bounce takes its whole step": forEveryStep(
    ({ x, y, hx, hy, speed, bounce }, before) =>
      bounce !== null || hypot(before.x + hx * speed - x, before.y + hy * speed - y) <= ROUNDING,
  ),

  "proximity is -1 beyond range, and otherwise the gap to something": (world) => {
    const { settings } = world;
    const robots = robotsToCheck(world);
    const read = readingsOfAll(world, robots);
    const exact = settings.proximityNoise
      ? readingsOfAll({ ...world, settings: { ...settings, proximityNoise: 0 } }, robots)
      : read;
    return robots.every(
      (self, at) =>
        readsTruly(world, self, read[at].left, exact[at].left) &&
        readsTruly(world, self, read[at].right, exact[at].right),
    );
  },

  "a Robot that meets the home base is a SuperBot, and one that meets the Player is frozen": (
    world,
    previous,
  ) =>
    pairsThatMet(world, previous).every(([self, other]) => {
      const now = world.entities[self.id];
      if (self.type !== "robot" || now.type === "superBot") return true;
      const { onRobot } = TYPE_TABLE[other.type];
      return onRobot !== "promote" && (onRobot !== "freeze" || now.frozen);
    }),

  "only Robots and the Player freeze": ({ entities }) =>
    entities.every(({ type, frozen }) => !frozen || type === "robot" || type === "player"),

  "the outcome is decided in the tick that causes it": (world, previous) =>
    hasTicked(world, previous) && playerOf(world) !== undefined
      ? world.outcome?.reason === outcomeOf(world.entities, world.battery)?.reason
      : world.outcome?.reason === previous.outcome?.reason,
};
