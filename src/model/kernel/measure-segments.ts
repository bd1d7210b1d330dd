/** Measures each body against the walls that stand inside the arena. */
import { RADIUS, STRIDE, X, Y, type Disc } from "./discs.js";
import { cellAt, segmentsWithin, type Floor } from "./segment-grid.js";
import { indexFor, type SegmentIndex } from "./segment-index.js";
import { keepSegmentReaches, lesser } from "./segment-sight.js";
import {
  FROM_X,
  FROM_Y,
  nearestShare,
  RUN_X,
  RUN_Y,
  SCALE,
  SEGMENT_STRIDE,
  type Segment,
} from "./segment.js";
import { HX, HY, NEAREST_GAP, type Sheet } from "./sheet.js";

export interface SegmentsAtHand {
  /** The bodies whose step may take them to a segment in the coming tick. */
  readonly mayMeet: readonly number[];
  /** The segments that are near enough for a body to meet, or to meet another body across. */
  of(self: Disc): readonly Segment[];
}

/** Measures every body, and returns those that may meet a segment. */
const measureEach = (sheet: Sheet, index: SegmentIndex): number[] => {
  const { count, numbers, nearest, contactRange, cone } = sheet;
  const { packed, close, sight, ahead, widest } = index;
  const mayMeet: number[] = [];
  for (let id = 0; id < count; id++) {
    const self = STRIDE * id;
    const selfX = numbers[self + X];
    const selfY = numbers[self + Y];
    const radius = numbers[self + RADIUS];
    const here = cellAt(close, selfX, selfY, radius <= widest);
    const there = cellAt(
      sight,
      selfX + ahead * numbers[self + HX],
      selfY + ahead * numbers[self + HY],
      radius <= widest,
    );
    const firstSeen = sight.starts[there];
    const lastSeen = sight.starts[there + 1];
    let least = Infinity;
    for (let k = close.starts[here], last = close.starts[here + 1]; k < last; k++) {
      const at = SEGMENT_STRIDE * close.listed[k];
      const x = packed[at + FROM_X] - selfX;
      const y = packed[at + FROM_Y] - selfY;
      const dx = packed[at + RUN_X];
      const dy = packed[at + RUN_Y];
      const share = nearestShare(x, y, dx, dy, packed[at + SCALE]);
      const nearX = x + share * dx;
      const nearY = y + share * dy;
      least = lesser(least, nearX * nearX + nearY * nearY);
    }
    const gap = Math.sqrt(least) - radius;
    if (gap <= contactRange / 2) mayMeet.push(id);
    // `count` is a wall, and the only other choice so far is `count + 1`, nothing.
    nearest[id] -= +(gap <= numbers[self + NEAREST_GAP]) & (nearest[id] - count);
    numbers[self + NEAREST_GAP] = lesser(numbers[self + NEAREST_GAP], gap);
    for (let k = firstSeen; k < lastSeen; k++)
      keepSegmentReaches(numbers, cone, self, packed, SEGMENT_STRIDE * sight.listed[k]);
  }
  return mayMeet;
};

/** Like `measureWalls`, it must come before the bodies are measured. */
export const measureSegments = (
  sheet: Sheet,
  segments: readonly Segment[],
  floor: Floor,
): SegmentsAtHand => {
  const index = indexFor(sheet, segments, floor);
  const { contactRange } = sheet;
  return {
    mayMeet: measureEach(sheet, index),
    of: (self) =>
      segmentsWithin(
        index.close,
        segments,
        self,
        self.radius + contactRange,
        self.radius <= index.widest,
      ),
  };
};
