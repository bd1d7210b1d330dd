import { clamp, hypot, type Point } from "../maths.js";

export type Segment = readonly [from: Point, to: Point];

/** The segments that join each point to the next. */
export const segmentsThrough = (points: readonly Point[]): readonly Segment[] =>
  points.slice(1).map((point, index) => [points[index], point]);

export const isLevel = ([from, to]: Segment): boolean => from.y === to.y;

/** -1 or 1 for the two sides of a segment's line, and 0 on it. */
const sideOf = ([from, to]: Segment, { x, y }: Point): number =>
  Math.sign((to.x - from.x) * (y - from.y) - (to.y - from.y) * (x - from.x));

/** Whether a segment touches or crosses a line. One along it, or of no length, does not. */
const reachesLineOf = (line: Segment, [from, to]: Segment): boolean =>
  sideOf(line, from) !== sideOf(line, to);

const shareAnEnd = (one: Segment, other: Segment): boolean =>
  one.some((end) => other.some(({ x, y }) => end.x === x && end.y === y));

/** Whether they cross, or one ends on the other. Parallel segments and shared ends do not count. */
export const segmentsMeet = (one: Segment, other: Segment): boolean =>
  reachesLineOf(one, other) && reachesLineOf(other, one) && !shareAnEnd(one, other);

export const distanceTo = ([from, to]: Segment, { x, y }: Point): number => {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const along = ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1);
  const share = clamp(along, 0, 1);
  return hypot(from.x + share * dx - x, from.y + share * dy - y);
};
