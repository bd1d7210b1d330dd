/** The ground, and what can be asked about it. As y runs down, higher ground has a smaller y. */
import * as c from "../codec.js";
import { clamp, type Point } from "../maths.js";
import { distanceTo, type Segment } from "./segments.js";

/** The window, in pixels. */
export const WIDTH = 640;
export const HEIGHT = 480;

export const MIN_POINTS = 2;
export const MAX_CLASSIC_POINTS = 20;
export const MAX_POINTS = 1000;

/** The course allows whatever a C `long` holds, which is a little less than this. */
const MAX_COORDINATE = 1e19;
export const Coordinate = c.number(-MAX_COORDINATE, MAX_COORDINATE);

/** Points, each joined to the next. They may come in any x order, to make walls and overhangs. */
export const Landscape = c.list(c.tuple(Coordinate, Coordinate), MIN_POINTS, MAX_POINTS);
export type Landscape = c.TypeOf<typeof Landscape>;

export type Corner = Landscape[number];

const overlaps = (from: Corner, to: Corner, left: number, right: number): boolean =>
  (from[0] >= left || to[0] >= left) && (from[0] <= right || to[0] <= right);

const segmentOf = (from: Corner, to: Corner): Segment => [
  { x: from[0], y: from[1] },
  { x: to[0], y: to[1] },
];

/** The segments that have a part from `left` to `right`, in file order. */
export const groundBetween = (landscape: Landscape, left: number, right: number): Segment[] => {
  const found: Segment[] = [];
  for (let end = 1; end < landscape.length; end++)
    if (overlaps(landscape[end - 1], landscape[end], left, right))
      found.push(segmentOf(landscape[end - 1], landscape[end]));
  return found;
};

/** A segment's y at `x`, or at its nearer end. For a wall, its top. */
export const yAt = ({ 0: from, 1: to }: Segment, x: number): number =>
  from.x === to.x
    ? Math.min(from.y, to.y)
    : from.y + (to.y - from.y) * clamp((x - from.x) / (to.x - from.x), 0, 1);

/** The y of the highest ground from `left` to `right`, or Infinity over a void. */
export const summitBetween = (landscape: Landscape, left: number, right: number): number =>
  Math.min(
    ...groundBetween(landscape, left, right).map((segment) =>
      Math.min(yAt(segment, left), yAt(segment, right)),
    ),
  );

/** The y of the first ground straight below a point, or Infinity over a void. */
export const groundBelow = (landscape: Landscape, { x, y }: Point): number => {
  let nearest = Infinity;
  for (let end = 1; end < landscape.length; end++) {
    if (!overlaps(landscape[end - 1], landscape[end], x, x)) continue;
    const ground = yAt(segmentOf(landscape[end - 1], landscape[end]), x);
    if (ground >= y) nearest = Math.min(nearest, ground);
  }
  return nearest;
};

/** How far a point is from the ground in any direction, counting no farther than `limit`. */
export const distanceToGround = (landscape: Landscape, point: Point, limit: number): number =>
  Math.min(
    limit,
    ...groundBetween(landscape, point.x - limit, point.x + limit).map((segment) =>
      distanceTo(segment, point),
    ),
  );

/** The y under which nothing can be met: the window's bottom, or the lowest ground if lower. */
export const lowestLevelOf = (landscape: Landscape): number =>
  Math.max(HEIGHT, ...landscape.map(([, y]) => y));
