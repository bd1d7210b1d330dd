/**
 * Dubins curves: the shortest ways to a pose for a car that keeps its direction and has a turn
 * limit. Each is an arc, then a straight or an arc the other way, then an arc.
 *
 * A car moves in chords. Their midpoints lie on the smooth curve, so curves run between midpoints.
 */
import { advance, canPark, type Frame } from "../../../model/cars/geometry.js";
import type { Bay, Constants } from "../../../model/cars/scenario.js";
import { acos, atan2, clamp, cos, hypot, sin } from "../../../model/maths.js";

/** Forwards or backwards. */
export type Gear = 1 | -1;

/** Left or right. */
type Side = 1 | -1;
const SIDES: readonly Side[] = [1, -1];

/** Lengths are in turning radii, so that an arc's length is its angle. */
export interface Curve {
  readonly first: Side;
  readonly middle: number;
  readonly last: Side;
  readonly lengths: readonly [number, number, number];
  /** The moves that it takes. */
  readonly turns: number;
}

/**
 * A car that is a hair off its curve would need a whole loop to join it exactly, and need not: the
 * square and the tolerance forgive that much. So the first and last arcs may be this far below 0,
 * and circles that should touch or coincide may miss by this gap.
 */
const DRIVING_SLACK = { first: 0.2, last: 0.04, gap: 0.02 };
/** An estimate forgives more, so that it never jumps by a loop for a car that is on its way. */
const ESTIMATING_SLACK = { first: 0.3, last: 0.2, gap: 0.1 };

/** The moves past a curve's end in which a car may still reach the square. */
const OVERRUN = 3;

const FULL_TURN = 2 * Math.PI;

/** The angle from `-forgiven` up to a full turn more. */
const arcAngle = (angle: number, forgiven: number): number =>
  angle - FULL_TURN * Math.floor((angle + forgiven) / FULL_TURN);

/** A bay, with all that the curves into it share. */
export interface Goal {
  readonly bay: Bay;
  readonly constants: Constants;
  readonly radius: number;
  /** The bay's axis as a unit vector. */
  readonly east: number;
  readonly north: number;
}

export const goalOf = (bay: Bay, constants: Constants): Goal => ({
  bay,
  constants,
  radius: ((constants.step / 2) * cos(constants.turnLimit / 2)) / sin(constants.turnLimit / 2),
  east: cos(bay.axis),
  north: sin(bay.axis),
});

/** The shortest curve into the bay, either way round, in one gear. */
export const shortestCurve = (
  from: Frame,
  gear: Gear,
  goal: Goal,
  slack = DRIVING_SLACK,
): Curve => {
  const { bay, radius } = goal;
  const { step } = goal.constants;
  // Reversing is driving forwards with the car turned round.
  const heading = gear === 1 ? from.heading : from.heading + Math.PI;
  const east = gear * from.cos;
  const north = gear * from.sin;
  let best: Curve = { first: 1, middle: 0, last: 1, lengths: [0, 0, 0], turns: Infinity };

  for (const way of SIDES) {
    const arrival = way === 1 ? bay.axis : bay.axis + Math.PI;
    // It ends a step short, since the dot is half a step ahead and the last move runs over.
    const x = (bay.x - way * step * goal.east - from.x + (step / 2) * east) / radius;
    const y = (bay.y - way * step * goal.north - from.y + (step / 2) * north) / radius;

    /** Keeps the curve whose middle piece starts and ends on these headings, if it is shorter. */
    const keepIfShorter = (
      first: Side,
      last: Side,
      enter: number,
      leave: number,
      length: number,
    ): void => {
      const middle = enter === leave ? 0 : -first;
      // Having turned too far, a car needs twice that much straight in which to turn back.
      const room = slack.gap + (middle === 0 ? length / 2 : 0);
      const before = arcAngle(first * (enter - heading), Math.min(slack.first, room));
      const after = arcAngle(last * (arrival - leave), slack.last);
      const turns = (Math.abs(before + length + after) * radius) / step;
      if (turns >= best.turns) return;
      best = { first, middle, last, lengths: [before, length, after], turns };
    };

    for (const first of SIDES)
      for (const last of SIDES) {
        // From the centre of the first turning circle to the centre of the last.
        const dx = x - last * way * goal.north + first * north;
        const dy = y + last * way * goal.east - first * east;
        const apart = hypot(dx, dy);
        const bearing = apart < slack.gap ? heading : atan2(dy, dx);
        if (first === last) keepIfShorter(first, last, bearing, bearing, apart);
        if (first !== last && apart >= 2 - slack.gap) {
          const straight = Math.sqrt(Math.max(0, apart * apart - 4));
          const tangent = bearing + first * atan2(2, straight);
          keepIfShorter(first, last, tangent, tangent, straight);
        }
        if (first === last && apart < 4) {
          const swing = acos(apart / 4) + Math.PI / 2;
          keepIfShorter(first, last, bearing + first * swing, bearing - first * swing, 2 * swing);
        }
      }
  }
  return best;
};

/** The turns that a car needs to reach the bay, with nothing in its way. */
export const turnsTo = (from: Frame, gear: Gear, goal: Goal): number =>
  shortestCurve(from, gear, goal, ESTIMATING_SLACK).turns;

/** How far the heading has turned after this length of the curve. */
const turnedAfter = ({ first, middle, last, lengths: [a, b, c] }: Curve, length: number): number =>
  first * Math.min(length, a) +
  middle * clamp(length - a, 0, b) +
  last * clamp(length - a - b, 0, Math.max(0, c));

/** One move: the angle that it asks for, and where it ends. */
export interface Move {
  readonly angle: number;
  readonly to: Frame;
}

/** Drives a curve by the real rules. It stops where the car can park, or a little past the end. */
export function* movesAlong(curve: Curve, from: Frame, gear: Gear, goal: Goal): Generator<Move> {
  const { step, turnLimit, timeLimit } = goal.constants;
  const most = Math.min(curve.turns + OVERRUN, timeLimit);
  let to = from;
  let turned = 0;
  for (let count = 1; count <= most && !canPark(to, goal.bay, goal.constants); count++) {
    const wanted = turnedAfter(curve, (count * step) / goal.radius);
    const angle = clamp(wanted - turned, -turnLimit, turnLimit);
    turned += angle;
    to = advance(to, angle, gear * step);
    yield { angle, to };
  }
}
