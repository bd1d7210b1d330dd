/** How far from its apex each half of a field of view meets a wall of no thickness. */
import type { Cone } from "./cone.js";
import { STRIDE, X, Y } from "./discs.js";
import {
  FROM_X,
  FROM_Y,
  nearestShare,
  packSegments,
  positivePart,
  RUN_X,
  RUN_Y,
  SCALE,
  type Segment,
} from "./segment.js";
import { HX, HY, LEFT_REACH, RIGHT_REACH, type Body } from "./sheet.js";

/** Keeps a wall that lies exactly along a cone's edge in sight, in spite of rounding. */
const SLACK = 1e-9;

const choices = new Float64Array(2);

/** `Math.min` without a branch. One that is guessed wrongly here throws much work away. */
export const lesser = (best: number, other: number): number => {
  choices[0] = best;
  choices[1] = other;
  return choices[+(other < best)];
};

/**
 * 1 over the distance at which a ray cuts a segment, or 0 if it misses. The segment starts `start` to
 * the right of the ray and goes `across` further. `perArea` is 1 over the cross product of its ends.
 */
const nearness = (start: number, across: number, perArea: number): number =>
  positivePart(across * perArea) * +(start * (start + across) <= SLACK);

/** This is `inside ? distance : 1 / Math.max(one, other)`, without the branches. */
const reachOf = (inside: number, distance: number, one: number, other: number): number =>
  inside * distance + (1 - inside) / (inside + one + positivePart(other - one));

/**
 * Measures the packed segment at `at` from the body at `self`, and keeps the least reach of each half
 * of its cone. A half that does not hold the segment's nearest point meets it first with an edge.
 */
export const keepSegmentReaches = (
  numbers: Float64Array,
  { edgeAhead, edgeAside }: Cone,
  self: number,
  packed: Float64Array,
  at: number,
): void => {
  const hx = numbers[self + HX];
  const hy = numbers[self + HY];
  const x = packed[at + FROM_X] - numbers[self + X];
  const y = packed[at + FROM_Y] - numbers[self + Y];
  const dx = packed[at + RUN_X];
  const dy = packed[at + RUN_Y];
  const share = nearestShare(x, y, dx, dy, packed[at + SCALE]);
  const nearX = x + share * dx;
  const nearY = y + share * dy;
  const distance = Math.sqrt(nearX * nearX + nearY * nearY);
  const area = x * dy - y * dx;
  // No ray cuts a segment that points at the apex: it is seen by its near end, or not at all.
  const perArea = Math.abs(area) > SLACK ? 1 / area : 0;

  // How far it starts to the right of the heading and of each outer edge, and how that changes.
  const ahead = (x * hx + y * hy) * edgeAside;
  const forwards = (dx * hx + dy * hy) * edgeAside;
  const middle = y * hx - x * hy;
  const middleRun = dy * hx - dx * hy;
  const left = middle * edgeAhead + ahead;
  const leftRun = middleRun * edgeAhead + forwards;
  const right = middle * edgeAhead - ahead;
  const rightRun = middleRun * edgeAhead - forwards;

  const aside = middle + share * middleRun;
  const inLeft = +(aside <= SLACK) & +(left + share * leftRun >= -SLACK);
  const inRight = +(aside >= -SLACK) & +(right + share * rightRun <= SLACK);
  const byMiddle = nearness(middle, middleRun, perArea);
  numbers[self + LEFT_REACH] = lesser(
    numbers[self + LEFT_REACH],
    reachOf(inLeft, distance, byMiddle, nearness(left, leftRun, perArea)),
  );
  numbers[self + RIGHT_REACH] = lesser(
    numbers[self + RIGHT_REACH],
    reachOf(inRight, distance, byMiddle, nearness(right, rightRun, perArea)),
  );
};

const alone = new Float64Array(STRIDE);

/** The same for one body and one segment. `side` is -1 for the left half and 1 for the right. */
export const reachToSegment = (cone: Cone, self: Body, side: number, segment: Segment): number => {
  const packed = packSegments([segment]);
  alone.set([self.x, self.y, self.radius, self.hx, self.hy, Infinity, Infinity]);
  keepSegmentReaches(alone, cone, 0, packed, 0);
  return alone[side < 0 ? LEFT_REACH : RIGHT_REACH];
};
