/**
 * Measures bodies against each other pair by pair. Each near pair is visited once, and serves both
 * of its bodies, all of their measurements and the search for contacts.
 *
 * What a body has near it cannot be predicted, and a wrong guess at a branch costs more than all
 * the arithmetic. So the loops here write always, and let a test's 0 or 1 decide where.
 */
import type { Cone } from "./cone.js";
import { RADIUS, STRIDE, X, Y } from "./discs.js";
import { siftPairs } from "./pair-list.js";
import { CALLS, HEARS, HX, HY, keepNearest, keepReaches, type Sheet } from "./sheet.js";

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

/** Measures the gap of each pair in the batch. It returns where their sightings end. */
const measureGaps = (sheet: Sheet, end: number, mayMeet: number[]): number => {
  const { numbers, nearest, flags, near, sightings } = sheet;
  const { cone, proximityRange, distressRange, contactRange } = sheet;
  const unwanted = sheet.count;
  let sighted = 0;
  for (let k = 0; k < end; k += 2) {
    const a = near[k];
    const b = near[k + 1];
    const dx = numbers[STRIDE * b + X] - numbers[STRIDE * a + X];
    const dy = numbers[STRIDE * b + Y] - numbers[STRIDE * a + Y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const radiusA = numbers[STRIDE * a + RADIUS];
    const radiusB = numbers[STRIDE * b + RADIUS];
    const gap = distance - (radiusA + radiusB);
    if (gap <= contactRange) mayMeet.push(Math.min(a, b), Math.max(a, b));
    if ((flags[a] | flags[b]) & CALLS && distance <= distressRange) {
      if (flags[b] & CALLS) flags[a] |= HEARS;
      if (flags[a] & CALLS) flags[b] |= HEARS;
    }
    keepNearest(numbers, nearest, a, b, gap, unwanted);
    keepNearest(numbers, nearest, b, a, gap, unwanted);

    const inRange = +(gap < proximityRange + 1);
    sightings[sighted] = a;
    sightings[sighted + 1] = b;
    sighted += (inRange & +(outsideCone(numbers, cone, a, dx, dy) < radiusB + 1)) << 1;
    sightings[sighted] = b;
    sightings[sighted + 1] = a;
    sighted += (inRange & +(outsideCone(numbers, cone, b, -dx, -dy) < radiusA + 1)) << 1;
  }
  return sighted;
};

const measureSightings = ({ numbers, cone, sightings }: Sheet, end: number): void => {
  for (let k = 0; k < end; k += 2) keepReaches(numbers, cone, sightings[k], sightings[k + 1]);
};

/** Measures the listed pairs that are within `gap`, and adds those that may meet to `mayMeet`. */
export const measurePairs = (sheet: Sheet, gap: number, mayMeet: number[]): void => {
  const { pairList, near } = sheet;
  for (let from = 0; from < pairList.end; from += near.length) {
    const end = siftPairs(pairList, from, sheet, gap, near);
    measureSightings(sheet, measureGaps(sheet, end, mayMeet));
  }
};
