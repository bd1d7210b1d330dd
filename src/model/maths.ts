/**
 * Maths that gives the same bits on every engine. `Math.sin` and its kin do not, so the pure layers
 * take them from here. Arithmetic and `Math.sqrt` are exact everywhere.
 */
import portableAtan2 from "@stdlib/math-base-special-atan2";
import portableCos from "@stdlib/math-base-special-cos";
import portableSin from "@stdlib/math-base-special-sin";

export const sin: (radians: number) => number = portableSin;
export const cos: (radians: number) => number = portableCos;
export const atan2: (y: number, x: number) => number = portableAtan2;

export const acos = (x: number): number => atan2(Math.sqrt((1 - x) * (1 + x)), x);
export const hypot = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const radians = (angle: number): number => (angle * Math.PI) / 180;
export const degrees = (angle: number): number => (angle * 180) / Math.PI;

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

/** The remainder with the divisor's sign, so that `modulo(-10, 360)` is 350. */
export const modulo = (value: number, divisor: number): number =>
  ((value % divisor) + divisor) % divisor;

/** Turns -0 into 0. JSON cannot hold -0, so no World may. */
export const unsigned = (value: number): number => value + 0;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const distance = (a: Point, b: Point): number => hypot(a.x - b.x, a.y - b.y);

export interface Box extends Point {
  readonly width: number;
  readonly height: number;
}
