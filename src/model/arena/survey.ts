/**
 * Reads every robot's sensors at once, for the tick. Each near pair is visited once, and serves
 * both of its bodies, all of their sensors and the search for contacts. Property tests hold the
 * result equal to that of `sensors.ts`.
 *
 * What a robot has near it cannot be predicted, and a wrong guess at a branch costs more than all
 * the arithmetic. So the loops here write always, and let a test's 0 or 1 decide where.
 */
import { forNearPairsOfMovers } from "../neighbour-list.js";
import { makeDiscs } from "../neighbours.js";
import { isCalling, isRobot, topSpeedOf, type Entity } from "./entity.js";
import { coneOf, discReach, readingOf, wallReach, type Cone } from "./geometry.js";
import type { Settings } from "./scenario.js";
import type { Readings } from "./sensors.js";
import type { World } from "./world.js";

/** About how many ticks one search for neighbours serves. More would find too many in vain. */
const TICKS_A_SEARCH = 8;

/** In place of a second id. */
export const WALL = -1;

const CALLS = 1;
const HEARS = 2;
const TOUCHED = 4;

/** A body's numbers lie side by side, in one cache line. These are their offsets. */
const X = 0;
const Y = 1;
const RADIUS = 2;
const HX = 3;
const HY = 4;
const LEFT_REACH = 5;
const RIGHT_REACH = 6;
const NEAREST_GAP = 7;
const STRIDE = 8;

const makeColumns = (capacity: number) => ({
  discs: makeDiscs(capacity),
  /** Like `nearest`, it has one place more than there are bodies, for writes that are not wanted. */
  numbers: new Float64Array(STRIDE * (capacity + 1)),
  /** The id of the body with the smallest gap. Two ids past the last stand for a wall and nothing. */
  nearest: new Int32Array(capacity + 1),
  flags: new Uint8Array(capacity),
  types: Array<Readings["entityType"]>(capacity + 2).fill("none"),
});

let columns = makeColumns(32);
/** Who may have whom in sight, two by two. */
let sightings = new Int32Array(0);

/** The survey in progress. Its fields start as fractions, so that V8 stores them as doubles. */
const job = {
  cone: coneOf(90),
  proximityRange: 0.5,
  distressRange: 0.5,
  /** Bodies whose gap is wider than this cannot meet in one tick. */
  contactRange: 0.5,
  close: Array<number>(),
  lastAtWall: 0,
};

const keepLeast = (numbers: Float64Array, at: number, value: number): void => {
  if (value < numbers[at]) numbers[at] = value;
};

/** Measures each sighting exactly, in both halves of the cone. */
const look = (end: number): void => {
  const { numbers } = columns;
  const { cone } = job;
  for (let k = 0; k < end; k += 2) {
    const self = STRIDE * sightings[k];
    const other = STRIDE * sightings[k + 1];
    const dx = numbers[other + X] - numbers[self + X];
    const dy = numbers[other + Y] - numbers[self + Y];
    const ahead = dx * numbers[self + HX] + dy * numbers[self + HY];
    const aside = dy * numbers[self + HX] - dx * numbers[self + HY];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const radius = numbers[other + RADIUS];
    keepLeast(numbers, self + LEFT_REACH, discReach(cone, ahead, -aside, distance, radius));
    keepLeast(numbers, self + RIGHT_REACH, discReach(cone, ahead, aside, distance, radius));
  }
};

const keepNearest = (
  numbers: Float64Array,
  nearest: Int32Array,
  id: number,
  other: number,
  gap: number,
  unwanted: number,
): void => {
  const best = numbers[STRIDE * id + NEAREST_GAP];
  const isNearest = +(gap < best) | (+(gap === best) & +(other < nearest[id]));
  const place = unwanted ^ ((unwanted ^ id) & (0 - isNearest));
  numbers[STRIDE * place + NEAREST_GAP] = gap;
  nearest[place] = other;
};

/** At least how far outside a body's whole cone a point lies. Most need no closer look. */
const outsideCone = (
  numbers: Float64Array,
  cone: Cone,
  id: number,
  dx: number,
  dy: number,
): number => {
  const hx = numbers[STRIDE * id + HX];
  const hy = numbers[STRIDE * id + HY];
  return Math.abs(dy * hx - dx * hy) * cone.edgeAhead - (dx * hx + dy * hy) * cone.edgeAside;
};

/** Both bodies of each pair take note of the other. It returns where their sightings end. */
const meet = (pairs: Int32Array, count: number): number => {
  if (sightings.length < 4 * count + 2) sightings = new Int32Array(8 * count + 2);
  const { discs, numbers, nearest, flags } = columns;
  const { cone, proximityRange, distressRange, contactRange, close } = job;
  const unwanted = discs.count;
  const seen = sightings;
  let sighted = 0;
  for (let k = 0; k < 2 * count; k += 2) {
    const a = pairs[k];
    const b = pairs[k + 1];
    const dx = numbers[STRIDE * b + X] - numbers[STRIDE * a + X];
    const dy = numbers[STRIDE * b + Y] - numbers[STRIDE * a + Y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const radiusA = numbers[STRIDE * a + RADIUS];
    const radiusB = numbers[STRIDE * b + RADIUS];
    const gap = distance - (radiusA + radiusB);
    if (gap <= contactRange) close.push(Math.min(a, b), Math.max(a, b));
    if ((flags[a] | flags[b]) & CALLS && distance <= distressRange) {
      if (flags[b] & CALLS) flags[a] |= HEARS;
      if (flags[a] & CALLS) flags[b] |= HEARS;
    }
    keepNearest(numbers, nearest, a, b, gap, unwanted);
    keepNearest(numbers, nearest, b, a, gap, unwanted);

    const inRange = +(gap < proximityRange + 1);
    seen[sighted] = a;
    seen[sighted + 1] = b;
    sighted += (inRange & +(outsideCone(numbers, cone, a, dx, dy) < radiusB + 1)) << 1;
    seen[sighted] = b;
    seen[sighted + 1] = a;
    sighted += (inRange & +(outsideCone(numbers, cone, b, -dx, -dy) < radiusA + 1)) << 1;
  }
  return sighted;
};

const meetAndLook = (pairs: Int32Array, count: number): void => look(meet(pairs, count));

/** A body takes note of the wall that lies in the unit direction (`x`, `y`). */
const meetWall = (id: number, x: number, y: number, { width, height }: Settings): void => {
  const { discs, numbers, nearest } = columns;
  const self = STRIDE * id;
  const place = x === 0 ? numbers[self + Y] : numbers[self + X];
  const distance = x + y < 0 ? place : (x === 0 ? height : width) - place;
  const gap = distance - numbers[self + RADIUS];
  if (gap <= job.contactRange && job.lastAtWall !== id) job.close.push((job.lastAtWall = id), WALL);
  if (gap <= numbers[self + NEAREST_GAP]) {
    numbers[self + NEAREST_GAP] = gap;
    nearest[id] = discs.count;
  }
  const ahead = x * numbers[self + HX] + y * numbers[self + HY];
  const aside = y * numbers[self + HX] - x * numbers[self + HY];
  keepLeast(numbers, self + LEFT_REACH, wallReach(job.cone, ahead, -aside, distance));
  keepLeast(numbers, self + RIGHT_REACH, wallReach(job.cone, ahead, aside, distance));
};

const meetWalls = (settings: Settings, range: number): void => {
  const { width, height } = settings;
  const { count, x, y, radius } = columns.discs;
  job.lastAtWall = WALL;
  for (let id = 0; id < count; id++) {
    const reach = radius[id] + range + 1;
    if (x[id] < reach) meetWall(id, -1, 0, settings);
    if (y[id] < reach) meetWall(id, 0, -1, settings);
    if (width - x[id] < reach) meetWall(id, 1, 0, settings);
    if (height - y[id] < reach) meetWall(id, 0, 1, settings);
  }
};

/**
 * Reads all sensors, for `surveyed` to give out. It returns the ids, two by two and lower first, of
 * the things that are close enough to meet in the coming tick.
 */
export const survey = (world: World): readonly number[] => {
  const { entities, contacts, settings } = world;
  const count = entities.length;
  if (count > columns.flags.length) columns = makeColumns(count);
  const { discs, numbers, nearest, flags, types } = columns;
  const { x, y, radius } = discs;
  const { proximityRange, typeRange, distressRange } = settings;

  let topSpeed = settings.robotSpeed;
  let smallest = Infinity;
  let allFlags = 0;
  for (let id = 0; id < count; id++) {
    const self = entities[id];
    const at = STRIDE * id;
    x[id] = numbers[at + X] = self.x;
    y[id] = numbers[at + Y] = self.y;
    radius[id] = numbers[at + RADIUS] = self.radius;
    numbers[at + HX] = self.hx;
    numbers[at + HY] = self.hy;
    numbers[at + LEFT_REACH] = numbers[at + RIGHT_REACH] = Infinity;
    numbers[at + NEAREST_GAP] = typeRange;
    nearest[id] = count + 1;
    if (types[id] !== self.type) types[id] = self.type;
    allFlags |= flags[id] = isCalling(self) ? CALLS : 0;
    if (!isRobot(self)) topSpeed = Math.max(topSpeed, topSpeedOf(self, settings));
    if (radius[id] < smallest) smallest = radius[id];
  }
  discs.count = count;
  types[count] = "wall";
  types[count + 1] = "none";
  for (const { a, b } of contacts) {
    flags[a] |= TOUCHED;
    if (b !== "wall") flags[b] |= TOUCHED;
  }

  job.cone = coneOf(settings.fieldOfView);
  job.proximityRange = proximityRange;
  job.distressRange = distressRange;
  job.contactRange = 2 * topSpeed + 1e-6;
  job.close = [];
  const range = Math.max(proximityRange, typeRange, job.contactRange);
  meetWalls(settings, range);
  const callRange = allFlags & CALLS ? distressRange - 2 * smallest : 0;
  forNearPairsOfMovers(discs, Math.max(range, callRange), TICKS_A_SEARCH * topSpeed, meetAndLook);
  return job.close;
};

const reading: { -readonly [K in keyof Readings]: Readings[K] } = {
  entityType: "none",
  left: 0.5,
  right: 0.5,
  distress: 0,
  touch: 0,
};

/** A moving robot's readings from the last survey. The object is reused, so do not keep it. */
export const surveyed = ({ id }: Entity): Readings => {
  const { numbers, nearest, flags, types } = columns;
  const radius = numbers[STRIDE * id + RADIUS];
  reading.left = readingOf(numbers[STRIDE * id + LEFT_REACH], radius, job.proximityRange);
  reading.right = readingOf(numbers[STRIDE * id + RIGHT_REACH], radius, job.proximityRange);
  reading.entityType = types[nearest[id]];
  reading.distress = flags[id] & HEARS ? 1 : 0;
  reading.touch = flags[id] & TOUCHED ? 1 : 0;
  return reading;
};
