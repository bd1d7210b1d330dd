import type { Point } from "../maths.js";

export interface Disc extends Point {
  readonly radius: number;
}

/** A disc's numbers lie side by side, in one cache line, of which a survey uses the rest. */
export const X = 0;
export const Y = 1;
export const RADIUS = 2;
export const STRIDE = 8;

/** Packed discs, of which the first `count` are in use. The ith starts at `STRIDE * i`. */
export interface Discs {
  count: number;
  readonly numbers: Float64Array;
}

/** Every search leaves out a disc that has no real place or size, such as one at NaN. */
export const isRealDisc = (x: number, y: number, radius: number): boolean =>
  Number.isFinite(x + y + radius) && radius >= 0;
