/** What the planner makes of the other cars: how they are moving, and who must give way. */
import { advance, collide, frameOf, type Frame } from "../../../model/cars/geometry.js";
import type { Observation } from "../../../model/cars/observation.js";
import type { Pose } from "../../../model/cars/scenario.js";
import type { Direction } from "../../../model/cars/world.js";
import { distance, hypot } from "../../../model/maths.js";

/** A car, with what its last move shows. */
export interface Track {
  readonly frame: Frame;
  readonly done: boolean;
  /** The way that it went, or 0 if it stood. */
  readonly motion: Direction;
  readonly angle: number;
}

/** Compares two snapshots. A car that has jumped was reset, and is standing at its start. */
export const tracksOf = ({ cars, constants }: Observation, before: readonly Pose[]): Track[] =>
  cars.map((car, seat) => {
    const frame = frameOf(car);
    const last = before[seat] ?? car;
    if (Math.abs(distance(car, last) - constants.step) > constants.step / 100)
      return { frame, done: car.done, motion: 0, angle: 0 };
    const ahead = (car.x - last.x) * frame.cos + (car.y - last.y) * frame.sin;
    return { frame, done: car.done, motion: ahead > 0 ? 1 : -1, angle: car.heading - last.heading };
  });

/**
 * A moving car goes before a standing one. Two standing cars take turns, so neither waits for ever.
 * Of two moving cars, neither has the right of way.
 */
const hasRightOfWay = (
  tracks: readonly Track[],
  seat: number,
  other: number,
  turn: number,
): boolean =>
  tracks[other].motion === 0 && (tracks[seat].motion !== 0 || seat < other === (turn % 2 === 0));

/**
 * The last check on a move. It must miss every car's present pose and, without the right of way,
 * every pose that the car could take next. Of any two planners, at least one makes the second
 * check, so they never collide.
 */
export const isSafe = (
  to: Frame,
  tracks: readonly Track[],
  { seat, turn, constants }: Observation,
): boolean => {
  const { step, turnLimit, carLength, carWidth } = constants;
  // The farthest that steering can shift any point of a car from where driving straight puts it.
  const swing = turnLimit * (step + hypot(carLength, carWidth) / 2);
  return tracks.every(({ frame, done, motion }, other) => {
    if (other === seat) return true;
    if (collide(to, frame, constants)) return false;
    if (done || hasRightOfWay(tracks, seat, other, turn)) return true;
    // Changing direction takes a turn, so only a standing car might go either way.
    return (motion === 0 ? [1, -1] : [motion]).every(
      (way) => !collide(to, advance(frame, 0, way * step), constants, swing),
    );
  });
};
