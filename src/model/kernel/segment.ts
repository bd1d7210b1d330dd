/** Where a wall of no thickness is nearest to a point. */
import { hypot, type Point } from "../maths.js";

export interface Segment extends Point {
  readonly toX: number;
  readonly toY: number;
}

/** 1 over a segment's squared length, or 0 for one too short to have a direction. */
const scaleOf = (dx: number, dy: number): number =>
  dx * dx + dy * dy > 1e-18 ? 1 / (dx * dx + dy * dy) : 0;

/** `Math.max(0, value)` without a branch, which could not be predicted here. */
export const positivePart = (value: number): number => (value + Math.abs(value)) * 0.5;

/** How far along, from 0 to 1, a segment from (`x`, `y`) by (`dx`, `dy`) is nearest the origin. */
export const nearestShare = (x: number, y: number, dx: number, dy: number, scale: number): number =>
  1 - positivePart(1 - positivePart(-(x * dx + y * dy) * scale));

/** The way from a point to the nearest point of a segment. */
export const offsetToSegment = (from: Point, { x, y, toX, toY }: Segment): Point => {
  const dx = toX - x;
  const dy = toY - y;
  const share = nearestShare(x - from.x, y - from.y, dx, dy, scaleOf(dx, dy));
  return { x: x - from.x + share * dx, y: y - from.y + share * dy };
};

export const distanceToSegment = (from: Point, segment: Segment): number => {
  const { x, y } = offsetToSegment(from, segment);
  return hypot(x, y);
};

/** The offsets of a packed segment's numbers: where it starts, how far it runs, and its `scaleOf`. */
export const FROM_X = 0;
export const FROM_Y = 1;
export const RUN_X = 2;
export const RUN_Y = 3;
export const SCALE = 4;
export const SEGMENT_STRIDE = 5;

export const packSegments = (segments: readonly Segment[]): Float64Array => {
  const numbers: number[] = [];
  for (const { x, y, toX, toY } of segments)
    numbers.push(x, y, toX - x, toY - y, scaleOf(toX - x, toY - y));
  return new Float64Array(numbers);
};
