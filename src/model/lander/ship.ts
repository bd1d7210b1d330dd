import * as c from "../codec.js";
import { cos, radians, sin, type Point } from "../maths.js";
import { segmentsThrough, type Segment } from "./segments.js";

/** Degrees. Turning clockwise adds to the angle. */
export const UPRIGHT = 90;
export const TURN_DEGREES = 10;

/** Its centre in pixels, with y running down, and its velocity in pixels a second. */
export const Ship = c.struct({
  x: c.number(),
  y: c.number(),
  vx: c.number(),
  vy: c.number(),
  angle: c.integer(0, 360 - TURN_DEGREES),
  burning: c.boolean,
});
export type Ship = c.TypeOf<typeof Ship>;

/** Each foot is this far below the centre, and this far to the side. */
export const FOOT = 10;
/** The flame's tip is the farthest point from the centre. */
export const FLAME_TIP = 15;

const CENTRE = { x: 0, y: 0 };
const TOP_LEFT = { x: -5, y: -10 };
const TOP_RIGHT = { x: 5, y: -10 };
const BASE_LEFT = { x: -FOOT, y: FOOT };
const BASE_RIGHT = { x: FOOT, y: FOOT };
const TIP = { x: 0, y: FLAME_TIP };

/** The outline that the course's sample program tests for contact. It has the flame, lit or not. */
export const CLASSIC_OUTLINE: readonly Point[] = [
  CENTRE,
  TOP_LEFT,
  TOP_RIGHT,
  BASE_LEFT,
  BASE_RIGHT,
  TOP_LEFT,
  BASE_LEFT,
  TOP_RIGHT,
  BASE_RIGHT,
  TIP,
];

/** The outline of what is drawn. */
export const HULL: readonly Point[] = [TOP_LEFT, TOP_RIGHT, BASE_RIGHT, BASE_LEFT, TOP_LEFT];

/** The edges of an outline, turned and moved to where the ship is. */
export const edgesOf = ({ x, y, angle }: Ship, outline: readonly Point[]): readonly Segment[] => {
  const turn = radians(angle - UPRIGHT);
  const [cosine, sine] = [cos(turn), sin(turn)];
  return segmentsThrough(
    outline.map((point) => ({
      x: x + (point.x * cosine - point.y * sine),
      y: y + (point.x * sine + point.y * cosine),
    })),
  );
};

/** Degrees from upright, clockwise positive: from -170 to 180. */
export const tiltOf = ({ angle }: Ship): number =>
  angle - UPRIGHT > 180 ? angle - UPRIGHT - 360 : angle - UPRIGHT;

/** What the engine adds to the acceleration at this angle. Thrust is negative. */
export const engineAcceleration = (thrust: number, angle: number): Point => ({
  x: thrust * cos(radians(angle)),
  y: thrust * sin(radians(angle)),
});
