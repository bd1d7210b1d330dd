/** Gaps, walls and the proximity cone. The sensors and the tuned survey both stand on these. */
import { cos, hypot, radians, sin, type Point } from "../maths.js";
import type { Settings } from "./scenario.js";

export interface Disc extends Point {
  readonly radius: number;
}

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

/** Half of the field of view: its middle and its outer edge, each as forward and sideways parts. */
export interface Cone {
  readonly fieldOfView: number;
  readonly axisAhead: number;
  readonly axisAside: number;
  readonly edgeAhead: number;
  readonly edgeAside: number;
}

const makeCone = (fieldOfView: number): Cone => ({
  fieldOfView,
  axisAhead: cos(radians(fieldOfView / 4)),
  axisAside: sin(radians(fieldOfView / 4)),
  edgeAhead: cos(radians(fieldOfView / 2)),
  edgeAside: sin(radians(fieldOfView / 2)),
});

let lastCone = makeCone(90);

/** The last cone is kept, since its four sines cost as much as the tick of a small arena. */
export const coneOf = (fieldOfView: number): Cone =>
  lastCone.fieldOfView === fieldOfView ? lastCone : (lastCone = makeCone(fieldOfView));

const UNSEEN = Infinity;

/**
 * How far from the apex a half cone meets a disc whose centre is `ahead` along the heading, `aside`
 * towards this half, and `distance` away. A centre outside the half is met along the nearer edge.
 */
export const discReach = (
  cone: Cone,
  ahead: number,
  aside: number,
  distance: number,
  radius: number,
): number => {
  const isOuter = aside * cone.axisAhead > ahead * cone.axisAside;
  const outside = isOuter ? aside * cone.edgeAhead - ahead * cone.edgeAside : -aside;
  if (outside > radius) return UNSEEN;
  const along = isOuter ? ahead * cone.edgeAhead + aside * cone.edgeAside : ahead;
  if (outside < 0) return distance - radius;
  return along > 0 ? along - Math.sqrt(radius * radius - outside * outside) : UNSEEN;
};

/** The same for a wall that lies `distance` away in the unit direction (`ahead`, `aside`). */
export const wallReach = (cone: Cone, ahead: number, aside: number, distance: number): number => {
  if (aside >= 0 && aside * cone.edgeAhead <= ahead * cone.edgeAside) return distance;
  const alongEdge = ahead * cone.edgeAhead + aside * cone.edgeAside;
  const along = ahead > alongEdge ? ahead : alongEdge;
  return along > 0 ? distance / along : UNSEEN;
};

/** The sign of the sideways direction. With y down, the right half is the clockwise one. */
export const LEFT = -1;
export const RIGHT = 1;

/** Keeps a thing at exactly the range in sight, in spite of rounding. */
const SLACK = 1e-9;

export const NOTHING_NEAR = -1;

/** A reach from the centre as the sensor reports it: a gap from the rim, or -1 beyond the range. */
export const readingOf = (reach: number, radius: number, range: number): number =>
  reach - radius > range + SLACK ? NOTHING_NEAR : Math.min(range, Math.max(0, reach - radius));
