/** The bodies that a run starts with: their defaults, and what makes a cast unfit to start. */
import * as O from "fp-ts/lib/Option.js";
import { forNearPairs, makeDiscs } from "../neighbours.js";
import { rounded } from "../words.js";
import { headingOf, isFixture, isRobot, topSpeedOf, TYPE_NAMES, type Entity } from "./entity.js";
import { gapBetween, gapToWalls, type Disc } from "./geometry.js";
import type { EntityType, Placement, Settings } from "./scenario.js";

/** A Placement with nothing left out. */
export type Member = Required<Placement>;

const usualRadius = (type: EntityType, settings: Settings): number =>
  ({
    player: 20,
    robot: settings.robotRadius,
    superBot: settings.robotRadius,
    homeBase: 20,
    rechargeStation: 25,
    obstacle: settings.obstacleRadius,
  })[type];

const startingSpeed = (placement: Placement, settings: Settings): number => {
  if (placement.frozen || isFixture(placement)) return 0;
  if (placement.speed !== undefined) return placement.speed;
  if (isRobot(placement)) return settings.robotSpeed;
  return placement.type === "homeBase" ? settings.homeBaseSpeed : 0;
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

/** An entity as it would be written in a scenario, to start from where it now stands. */
export const placementOf = (entity: Entity): Placement => ({
  type: entity.type,
  x: entity.x,
  y: entity.y,
  radius: entity.radius,
  heading: Number(headingOf(entity).toFixed(6)),
  ...(entity.frozen && entity.type === "robot" ? { frozen: true } : {}),
});

/** Shows `visit` each pair of discs whose gap is under `gap`. */
export const forCrowdedPairs = (
  circles: readonly Disc[],
  gap: number,
  visit: (lower: number, higher: number) => void,
): void => {
  const discs = makeDiscs(circles.length);
  circles.forEach(({ x, y, radius }, index) => {
    discs.x[index] = x;
    discs.y[index] = y;
    discs.radius[index] = radius;
  });
  forNearPairs(discs, Math.max(0, gap), (pairs, count) => {
    for (let k = 0; k < 2 * count; k += 2) {
      const [a, b] = [pairs[k], pairs[k + 1]];
      if (gapBetween(circles[a], circles[b]) < gap) visit(Math.min(a, b), Math.max(a, b));
    }
  });
};

/** Bodies may touch, and rounding may leave them this far into each other. */
const TOLERANCE = 1e-6;

/** The search doubles its reach each time, so bodies piled on one spot are refused at once. */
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
export const flawOfKind = (cast: readonly Member[], settings: Settings): O.Option<Flaw> => {
  const limit = cast.reduce((least, { radius }) => Math.min(least, radius), Infinity) / 2;
  const firstPlayer = cast.findIndex(({ type }) => type === "player");
  for (const [index, member] of cast.entries()) {
    const flaw = (cause: string): O.Option<Flaw> => O.some({ index, cause });
    const name = TYPE_NAMES[member.type];
    const speed = topSpeedOf(member, settings);
    if (member.type === "player" && index > firstPlayer)
      return flaw("a second Player; there may be only one");
    if (member.frozen && member.type !== "robot")
      return flaw(`only a Robot can start frozen, and this is of type ${member.type}`);
    if (member.type === "player" && member.speed > speed)
      return flaw(`the Player's speed of ${member.speed} is above playerSpeed, ${speed}`);
    if (speed > limit)
      return flaw(`${name} speed ${speed} is above ${rounded(limit, 3)}, half the smallest radius`);
  }
  return O.none;
};

const flawOfPlace = (cast: readonly Member[], settings: Settings): O.Option<Flaw> => {
  const index = cast.findIndex((member) => gapToWalls(member, settings) < -TOLERANCE);
  const size = `${settings.width} × ${settings.height}`;
  if (index >= 0) return O.some({ index, cause: `it is not wholly inside the ${size} arena` });
  return O.map(([a, b]: [number, number]) => ({
    index: b,
    other: a,
    cause: `it overlaps entities[${a}], of type ${cast[a].type}; bodies must start apart`,
  }))(firstOverlap(cast, TOLERANCE));
};

/** The first reason that a cast placed by hand cannot start. */
export const flawOf = (cast: readonly Member[], settings: Settings): O.Option<Flaw> =>
  O.orElse(flawOfKind(cast, settings), () => flawOfPlace(cast, settings));
