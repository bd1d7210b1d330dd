/** How a car moves, collides and parks. The rules and the built-in drivers share it. */
import { cos, modulo, sin, unsigned, type Point } from "../maths.js";
import type { Bay, Constants, Pose } from "./scenario.js";

/** "On the edge" must survive rounding: the cosine of a right angle is not quite 0. */
const ROUNDING = 1e-9;

const isWithin = (offset: number, limit: number): boolean => Math.abs(offset) <= limit + ROUNDING;

/** A pose with its heading's cosine and sine, which every collision test needs. */
export interface Frame extends Pose {
  readonly cos: number;
  readonly sin: number;
}

export const frameOf = ({ x, y, heading }: Pose): Frame => ({
  x,
  y,
  heading,
  cos: cos(heading),
  sin: sin(heading),
});

export const poseOf = ({ x, y, heading }: Pose): Pose => ({ x, y, heading });

export const isLegalAngle = (angle: number, { turnLimit }: Constants): boolean =>
  Math.abs(angle) <= turnLimit;

/** Turns by `angle`, then goes `length` along the new heading. A negative length is backwards. */
export const advance = (from: Frame, angle: number, length: number): Frame => {
  const heading = unsigned(from.heading + angle);
  const east = angle === 0 ? from.cos : cos(heading);
  const north = angle === 0 ? from.sin : sin(heading);
  return { x: from.x + length * east, y: from.y + length * north, heading, cos: east, sin: north };
};

export const isInArea = ({ x, y }: Point, { width, height }: Constants): boolean =>
  isWithin(x - width / 2, width / 2) && isWithin(y - height / 2, height / 2);

/** Either car's centre dot is in or on the other's rectangle, grown all round by `margin`. */
export const collide = (a: Frame, b: Frame, constants: Constants, margin = 0): boolean => {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const along = constants.carLength / 2 + margin;
  const across = constants.carWidth / 2 + margin;
  if (dx * dx + dy * dy > (along + across) * (along + across)) return false;
  return (
    (isWithin(dx * a.cos + dy * a.sin, along) && isWithin(dy * a.cos - dx * a.sin, across)) ||
    (isWithin(dx * b.cos + dy * b.sin, along) && isWithin(dy * b.cos - dx * b.sin, across))
  );
};

/** The angle from parallel to the bay, either way round: from -π/2 to π/2. */
const skew = (pose: Pose, bay: Bay): number =>
  modulo(pose.heading - bay.axis + Math.PI / 2, Math.PI) - Math.PI / 2;

/** The dot is in or on the green square, which lies along the bay, and the car is parallel. */
export const canPark = (pose: Pose, bay: Bay, { squareSize, tolerance }: Constants): boolean => {
  const dx = pose.x - bay.x;
  const dy = pose.y - bay.y;
  if (dx * dx + dy * dy > squareSize * squareSize) return false;
  const east = cos(bay.axis);
  const north = sin(bay.axis);
  return (
    isWithin(dx * east + dy * north, squareSize / 2) &&
    isWithin(dy * east - dx * north, squareSize / 2) &&
    isWithin(skew(pose, bay), tolerance)
  );
};
