/** Under the improved rules the window's sides are joined, and its top is a ceiling. */
import { WIDTH } from "./landscape.js";

/** The y above which the ship's centre cannot go. */
export const CEILING = 12;

/** The shifts in x at which something this wide is in the window: two while it crosses a side. */
export const wrapShifts = (x: number, radius: number): readonly number[] => {
  if (x < radius) return [0, WIDTH];
  return x > WIDTH - radius ? [0, -WIDTH] : [0];
};
