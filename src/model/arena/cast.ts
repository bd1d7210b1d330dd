/** The bodies that a run starts with: their defaults, and what makes a cast unfit to start. */
import * as O from "fp-ts/lib/Option.js";
import { firstDifference } from "../difference.js";
import { forNearPairs, type Disc } from "../kernel/index.js";
import { distance } from "../maths.js";
import { rounded } from "../words.js";
import { TYPE_TABLE, type EntityType } from "./entity-types.js";
import { directionOf, headingOf, isFixture, topSpeedOf, type Entity } from "./entity.js";
import { gapBetween, gapToEdges, wallTestFor } from "./geometry.js";
import type { Placement, Settings } from "./scenario.js";
import type { World } from "./world.js";

/** A Placement with nothing left out. */
export type Member = Required<Placement>;

const usualRadius = (type: EntityType, settings: Settings): number => {
  const { radius } = TYPE_TABLE[type];
  return typeof radius === "number" ? radius : settings[radius];
};

/** A body that is driven by keys starts still, and any other at its type's speed. */
const startingSpeed = (placement: Placement, settings: Settings): number => {
  if (placement.frozen || isFixture(placement)) return 0;
  if (placement.speed !== undefined) return placement.speed;
  const { motion, speedField } = TYPE_TABLE[placement.type];
  return motion === "keys" || speedField === null ? 0 : settings[speedField];
};

export const memberOf = (placement: Placement, settings: Settings): Member => ({
  type: placement.type,
  x: placement.x,
  y: placement.y,
  radius: placement.radius ?? usualRadius(placement.type, settings),
  heading: placement.heading ?? 0,
  speed: startingSpeed(placement, settings),
  frozen: placement.frozen ?? false,
});

/**
 * An entity as it would be written in a scenario, to start from where it now stands. A radius or a
 * speed that is the usual one is left out, so that it goes on following its setting.
 */
const placementOf = (entity: Entity, settings: Settings): Placement => {
  const { type, x, y, radius, speed } = entity;
  const heading = Number(headingOf(entity).toFixed(6));
  const plain = { type, x, y, heading, ...(entity.frozen && type === "robot" && { frozen: true }) };
  const usual = memberOf(plain, settings);
  return {
    ...plain,
    ...(radius !== usual.radius && { radius }),
    ...(speed !== usual.speed && { speed }),
  };
};

export const placementsOf = ({ entities, settings }: World): Placement[] =>
  entities.map((entity) => placementOf(entity, settings));

/** Whether these are the very bodies of a World. */
export const isCastOf = (world: World, cast: readonly Placement[]): boolean =>
  cast.length === world.entities.length &&
  world.entities.every((entity, id) => {
    const { heading, ...member } = memberOf(cast[id], world.settings);
    const { type, x, y, radius, speed, frozen, hx, hy } = entity;
    return (
      firstDifference(member, { type, x, y, radius, speed, frozen }) === null &&
      distance(directionOf(heading), { x: hx, y: hy }) < TOLERANCE
    );
  });

/** Calls `visit` with the indexes of each pair of discs whose gap is under `gap`. */
export const forCrowdedPairs = (
  circles: readonly Disc[],
  gap: number,
  visit: (lower: number, higher: number) => void,
): void =>
  forNearPairs(circles, Math.max(0, gap), (a, b) => {
    if (gapBetween(circles[a], circles[b]) < gap) visit(Math.min(a, b), Math.max(a, b));
  });

/** Bodies may touch, and rounding may leave them this far into each other. */
const TOLERANCE = 1e-6;

/**
 * The first pair that overlaps by more than `depth`. It searches ever longer beginnings of the list,
 * so a pile of bodies on one spot is refused without a look at all of its pairs.
 */
export const firstOverlap = (
  circles: readonly Disc[],
  depth: number,
): O.Option<[number, number]> => {
  let first: [number, number] | null = null;
  for (let count = 256; first === null && count < 2 * Math.max(256, circles.length); count *= 2)
    forCrowdedPairs(circles.slice(0, count), -depth, (a, b) => {
      if (first === null || b < first[1] || (b === first[1] && a < first[0])) first = [a, b];
    });
  return O.fromNullable(first);
};

export interface Flaw {
  /** The member at fault. */
  readonly index: number;
  readonly cause: string;
  /** The member that it overlaps, if that is the cause. */
  readonly other?: number;
}

/** Why this cast cannot start, leaving aside where its members stand. */
export const flawOfMembers = (cast: readonly Member[], settings: Settings): O.Option<Flaw> => {
  const limit = cast.reduce((least, { radius }) => Math.min(least, radius), Infinity) / 2;
  const firstPlayer = cast.findIndex(({ type }) => type === "player");
  for (const [index, member] of cast.entries()) {
    const flaw = (cause: string): O.Option<Flaw> => O.some({ index, cause });
    const name = TYPE_TABLE[member.type].name;
    const topSpeed = topSpeedOf(member, settings);
    const speed = Math.max(member.speed, topSpeed);
    if (member.type === "player" && index > firstPlayer)
      return flaw("a second Player; there may be only one");
    if (member.frozen && member.type !== "robot")
      return flaw(`only a Robot can start frozen, and this is of type ${member.type}`);
    if (member.type === "player" && member.speed > topSpeed)
      return flaw(`the Player's speed of ${member.speed} is above playerSpeed, ${topSpeed}`);
    if (speed > limit)
      return flaw(`${name} speed ${speed} is above ${rounded(limit, 3)}, half the smallest radius`);
  }
  return O.none;
};

const flawOfPositions = (cast: readonly Member[], settings: Settings): O.Option<Flaw> => {
  const index = cast.findIndex((member) => gapToEdges(member, settings) < -TOLERANCE);
  const size = `${settings.width} × ${settings.height}`;
  if (index >= 0) return O.some({ index, cause: `it is not wholly inside the ${size} arena` });
  const onWall = cast.findIndex(wallTestFor(cast, settings, TOLERANCE));
  if (onWall >= 0) return O.some({ index: onWall, cause: "it overlaps a wall" });
  const overlap = firstOverlap(cast, TOLERANCE);
  if (O.isNone(overlap)) return overlap;
  const [a, b] = overlap.value;
  const cause = `it overlaps entities[${a}], of type ${cast[a].type}; bodies must start apart`;
  return O.some({ index: b, other: a, cause });
};

/** The first reason that a cast placed by hand cannot start. */
export const flawOf = (cast: readonly Member[], settings: Settings): O.Option<Flaw> => {
  const flaw = flawOfMembers(cast, settings);
  return O.isSome(flaw) ? flaw : flawOfPositions(cast, settings);
};
