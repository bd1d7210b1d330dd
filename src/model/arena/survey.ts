/**
 * Reads every robot's sensors at once, for the tick. Each near pair is visited once, and serves
 * both of its bodies, all of their sensors and the search for contacts. Property tests hold the
 * result equal to that of `sensors.ts`.
 */
import { forNearPairs, makeDiscs } from "../neighbours.js";
import { isCalling, isRobot, type Entity } from "./entity.js";
import {
  coneOf,
  discReach,
  gapToWalls,
  LEFT,
  reachToWall,
  readingOf,
  RIGHT,
  UNSEEN,
  WALLS,
} from "./geometry.js";
import type { Readings } from "./sensors.js";
import type { World } from "./world.js";

const SENSES = 1;
const CALLS = 2;
const HEARS = 4;
const TOUCHED = 8;

/** Above every id, so that it loses a tie. */
const NOBODY = 0x3fff_ffff;

const makeColumns = (capacity: number) => ({
  discs: makeDiscs(capacity),
  hx: new Float64Array(capacity),
  hy: new Float64Array(capacity),
  flags: new Uint8Array(capacity),
  /** The least reach so far in each half of the cone. */
  left: new Float64Array(capacity),
  right: new Float64Array(capacity),
  nearest: new Int32Array(capacity),
  nearestGap: new Float64Array(capacity),
});

let columns = makeColumns(32);

const job = {
  cone: coneOf(90),
  proximityRange: 0.5,
  distressRange: 0.5,
  /** Bodies whose gap is wider than this cannot meet in one tick. */
  contactRange: 0.5,
  close: [] as number[],
};

const reading: { -readonly [K in keyof Readings]: Readings[K] } = {
  left: 0.5,
  right: 0.5,
  distress: 0,
  entityType: "none",
  touch: 0,
};

/** Both bodies of each pair take note of the other. */
const meet = (pairs: Int32Array, count: number): void => {
  const { discs, hx, hy, flags, left, right, nearest, nearestGap } = columns;
  const { x, y, radius } = discs;
  const { cone, proximityRange, distressRange, contactRange, close } = job;
  for (let k = 0; k < 2 * count; k += 2) {
    let self = pairs[k];
    let other = pairs[k + 1];
    let dx = x[other] - x[self];
    let dy = y[other] - y[self];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = distance - (radius[self] + radius[other]);
    if (gap <= contactRange) close.push(Math.min(self, other), Math.max(self, other));

    for (let turn = 0; turn < 2; turn++) {
      if (flags[other] & CALLS && distance <= distressRange) flags[self] |= HEARS;
      if (gap < nearestGap[self] || (gap === nearestGap[self] && other < nearest[self])) {
        nearestGap[self] = gap;
        nearest[self] = other;
      }
      const ahead = dx * hx[self] + dy * hy[self];
      const isBehind = ahead < -radius[other] && cone.edgeAhead >= 0;
      if (!isBehind && gap <= proximityRange + 1 && flags[self] & SENSES) {
        const aside = dy * hx[self] - dx * hy[self];
        left[self] = Math.min(left[self], discReach(cone, ahead, -aside, distance, radius[other]));
        right[self] = Math.min(right[self], discReach(cone, ahead, aside, distance, radius[other]));
      }
      const first = self;
      self = other;
      other = first;
      dx = -dx;
      dy = -dy;
    }
  }
};

/**
 * Reads all sensors, for `surveyed` to give out. It returns the ids, two by two and lower first, of
 * the bodies that are close enough to meet in the coming tick.
 */
export const survey = ({ entities, contacts, settings }: World): readonly number[] => {
  if (entities.length > columns.flags.length) columns = makeColumns(entities.length);
  const { discs, hx, hy, flags, left, right, nearest, nearestGap } = columns;
  const { x, y, radius } = discs;
  let topSpeed = Math.max(settings.robotSpeed, settings.playerSpeed);
  let smallest = Infinity;
  let anyCall = 0;
  for (let id = 0; id < entities.length; id++) {
    const entity = entities[id];
    x[id] = entity.x;
    y[id] = entity.y;
    radius[id] = entity.radius;
    hx[id] = entity.hx;
    hy[id] = entity.hy;
    flags[id] = isCalling(entity) ? CALLS : isRobot(entity) ? SENSES : 0;
    left[id] = right[id] = UNSEEN;
    nearest[id] = NOBODY;
    nearestGap[id] = settings.typeRange;
    anyCall |= flags[id] & CALLS;
    if (entity.speed > topSpeed) topSpeed = entity.speed;
    if (entity.radius < smallest) smallest = entity.radius;
  }
  discs.count = entities.length;
  for (const { a, b } of contacts) {
    flags[a] |= TOUCHED;
    if (b !== "wall") flags[b] |= TOUCHED;
  }

  job.cone = coneOf(settings.fieldOfView);
  job.proximityRange = settings.proximityRange;
  job.distressRange = settings.distressRange;
  job.contactRange = 2 * topSpeed + 1e-6;
  job.close = [];
  const callRange = anyCall ? settings.distressRange - 2 * smallest : 0;
  const range = Math.max(settings.proximityRange, settings.typeRange, job.contactRange, callRange);
  forNearPairs(discs, range, meet);
  return job.close;
};

/** A moving robot's readings from the last survey. The object is reused, so do not keep it. */
export const surveyed = ({ entities, settings }: World, self: Entity): Readings => {
  const { id, radius } = self;
  const { flags, nearest, nearestGap } = columns;
  let left = columns.left[id];
  let right = columns.right[id];
  const wallGap = gapToWalls(self, settings);
  if (wallGap <= settings.proximityRange + 1)
    for (const wall of WALLS) {
      left = Math.min(left, reachToWall(self, wall, LEFT, settings));
      right = Math.min(right, reachToWall(self, wall, RIGHT, settings));
    }
  reading.left = readingOf(left, radius, settings.proximityRange);
  reading.right = readingOf(right, radius, settings.proximityRange);
  if (nearest[id] === NOBODY) reading.entityType = wallGap <= settings.typeRange ? "wall" : "none";
  else reading.entityType = wallGap < nearestGap[id] ? "wall" : entities[nearest[id]].type;
  reading.distress = flags[id] & HEARS ? 1 : 0;
  reading.touch = flags[id] & TOUCHED ? 1 : 0;
  return reading;
};
