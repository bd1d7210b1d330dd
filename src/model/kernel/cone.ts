/** How far from its apex one half of a field of view meets a disc or a wall. */
import { cos, radians, sin } from "../maths.js";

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

let lastCone: Cone | null = null;

/** The last cone is kept, since its four sines cost as much as the tick of a small arena. */
export const coneOf = (fieldOfView: number): Cone =>
  lastCone?.fieldOfView === fieldOfView ? lastCone : (lastCone = makeCone(fieldOfView));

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
