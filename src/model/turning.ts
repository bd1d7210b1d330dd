/** Steering by presses of the left and right arrows. Angles are in degrees, and right is positive. */
import { modulo } from "./maths.js";

/** A press of one of two opposite arrows, or of neither. */
type Press = -1 | 0 | 1;

/** The turn from one heading to another, the short way round: from -180 up to 180. */
export const shortestTurn = (from: number, to: number): number =>
  modulo(to - from + 180, 360) - 180;

/** The press that starts this turn, or none if a press would leave it no nearer. */
export const pressFor = (turn: number, degreesPerPress: number): Press => {
  if (Math.abs(turn) <= degreesPerPress / 2) return 0;
  return turn > 0 ? 1 : -1;
};
