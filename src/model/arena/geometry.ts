/** Gaps between bodies and to the walls, and how a distance becomes a proximity reading. */
import type { Disc } from "../kernel/index.js";
import { hypot, type Point } from "../maths.js";
import type { Settings } from "./scenario.js";

type Size = Pick<Settings, "width" | "height">;

export const gapBetween = (a: Disc, b: Disc): number =>
  hypot(b.x - a.x, b.y - a.y) - (a.radius + b.radius);

/** Each wall, as the direction in which it lies. */
export const WALLS: readonly Point[] = [
  { x: -1, y: 0 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: 0, y: 1 },
];

export const distanceToWall = ({ x, y }: Point, wall: Point, size: Size): number => {
  if (wall.x !== 0) return wall.x < 0 ? x : size.width - x;
  return wall.y < 0 ? y : size.height - y;
};

export const gapToWalls = ({ x, y, radius }: Disc, size: Size): number =>
  Math.min(x, y, size.width - x, size.height - y) - radius;

/** The sign of the sideways direction. With y down, the right half is the clockwise one. */
export const LEFT = -1;
export const RIGHT = 1;

/** Keeps a thing at exactly the range in sight, in spite of rounding. */
const SLACK = 1e-9;

export const NOTHING_NEAR = -1;

/** A reach from the centre as the sensor reports it: a gap from the rim, or -1 beyond the range. */
export const readingOf = (reach: number, radius: number, range: number): number => {
  const gap = reach - radius;
  if (gap > range + SLACK) return NOTHING_NEAR;
  return gap > range ? range : gap > 0 ? gap : 0;
};
