/** The worksheet of one survey: each body's numbers, and the best that it has found so far. */
import { coneOf, discReach, type Cone } from "./cone.js";
import { RADIUS, STRIDE, X, Y, type Disc, type Discs } from "./discs.js";
import { makePairList, type PairList } from "./pair-list.js";
import type { SegmentIndex } from "./segment-index.js";

/** A disc with a type, and a heading as a unit vector. */
export interface Body extends Disc {
  readonly hx: number;
  readonly hy: number;
  readonly type: string;
}

/** In place of a second body's index. */
export const WALL = -1;

/** The bits of a body's flags. */
export const CALLS = 1;
export const HEARS = 2;
export const TOUCHED = 4;

/** The offsets of a body's other numbers, after those of its disc. */
export const HX = 3;
export const HY = 4;
export const LEFT_REACH = 5;
export const RIGHT_REACH = 6;
export const NEAREST_GAP = 7;

/** Pairs are measured this many at a time, so that they stay in the processor's cache. */
const BATCH = 1024;

export interface Sheet<Type = string> extends Discs {
  readonly capacity: number;
  /** How many times it has been filled, by which a survey knows that it has been written over. */
  fillings: number;
  /** Like `nearest`, it has one place more than there are bodies, which takes unwanted writes. */
  readonly numbers: Float64Array;
  /** The index of the body with the smallest gap. `count` is a wall, and `count + 1` nothing. */
  readonly nearest: Int32Array;
  /** The type that each such index stands for. */
  readonly types: (Type | "wall" | "none")[];
  readonly flags: Uint8Array;
  /** The only two parts that are carried from one survey into the next. */
  readonly pairList: PairList;
  segmentIndex: SegmentIndex | null;
  /** A batch of near pairs. */
  readonly near: Int32Array;
  /** Of that batch, each body that may have the other in sight, followed by that other. */
  readonly sightings: Int32Array;
  cone: Cone;
  /** The widest gaps across which anything can be seen or met, and a call heard. */
  sightRange: number;
  callRange: number;
  proximityRange: number;
  distressRange: number;
  /** Bodies whose gap is wider than this cannot meet in one tick. */
  contactRange: number;
}

export const makeSheet = <Type>(capacity: number): Sheet<Type> => ({
  capacity,
  fillings: 0,
  count: 0,
  numbers: new Float64Array(STRIDE * (capacity + 1)),
  nearest: new Int32Array(capacity + 1),
  types: Array<Type | "wall" | "none">(capacity + 2).fill("none"),
  flags: new Uint8Array(capacity),
  pairList: makePairList(capacity),
  segmentIndex: null,
  near: new Int32Array(2 * BATCH),
  sightings: new Int32Array(4 * BATCH),
  cone: coneOf(90),
  // These start as fractions, so that V8 stores them as doubles.
  sightRange: 0.5,
  callRange: 0.5,
  proximityRange: 0.5,
  distressRange: 0.5,
  contactRange: 0.5,
});

export const keepLeast = (numbers: Float64Array, at: number, value: number): void => {
  if (value < numbers[at]) numbers[at] = value;
};

/** Measures how far away each half of one body's cone meets another, and keeps the least. */
export const keepReaches = (numbers: Float64Array, cone: Cone, id: number, seen: number): void => {
  const self = STRIDE * id;
  const other = STRIDE * seen;
  const dx = numbers[other + X] - numbers[self + X];
  const dy = numbers[other + Y] - numbers[self + Y];
  const ahead = dx * numbers[self + HX] + dy * numbers[self + HY];
  const aside = dy * numbers[self + HX] - dx * numbers[self + HY];
  const distance = Math.sqrt(dx * dx + dy * dy);
  const radius = numbers[other + RADIUS];
  keepLeast(numbers, self + LEFT_REACH, discReach(cone, ahead, -aside, distance, radius));
  keepLeast(numbers, self + RIGHT_REACH, discReach(cone, ahead, aside, distance, radius));
};

/**
 * Keeps `other` as a body's nearest if its gap is smaller, or the same and its index lower. If not,
 * it writes to the place `unwanted`, which is quicker than a branch that cannot be predicted.
 */
export const keepNearest = (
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
