import type { Point } from "../maths.js";

/** The corners of the smallest upright box round some points. */
export interface Extent {
  readonly low: Point;
  readonly high: Point;
}

export const extentOf = (points: readonly Point[]): Extent => {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { low: { x: left, y: top }, high: { x: right, y: bottom } };
};
