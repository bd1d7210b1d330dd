import { clamp, type Point } from "../maths.js";
import { HEIGHT, WIDTH, type Goofball, type Robot } from "./world.js";

const STEALTH_SIDE = 35;
const ROUND_RADIUS = 20;
const SAGR_SIDE = 11;
const DAGR_SIDE = 15;

/** An upright square or a circle, by its centre. `half` is half the side, or the radius. */
export interface Outline extends Point {
  readonly half: number;
  readonly round: boolean;
}

const normalHalf = ({ stealthy }: Goofball): number => (stealthy ? STEALTH_SIDE / 2 : ROUND_RADIUS);

const distanceToWall = ({ x, y }: Point): number => Math.min(x, y, WIDTH - x, HEIGHT - y);

/** A goofball contracts just enough to stay within the arena. */
export const goofballOutline = (goofball: Goofball): Outline => ({
  x: goofball.x,
  y: goofball.y,
  half: clamp(distanceToWall(goofball), 0, normalHalf(goofball)),
  round: !goofball.stealthy,
});

export const isContracted = (goofball: Goofball): boolean =>
  distanceToWall(goofball) < normalHalf(goofball);

export const robotOutline = ({ x, y, smart }: Robot): Outline => ({
  x,
  y,
  half: (smart ? SAGR_SIDE : DAGR_SIDE) / 2,
  round: false,
});

/** The radius of the smallest circle round an outline. */
export const enclosingRadius = ({ half, round }: Outline): number =>
  round ? half : half * Math.SQRT2;

/** Touching counts. Every length is a whole or half pixel, so the answer is exact. */
export const overlap = (a: Outline, b: Outline): boolean => {
  const squares = (a.round ? 0 : a.half) + (b.round ? 0 : b.half);
  const circles = a.half + b.half - squares;
  const dx = Math.max(0, Math.abs(a.x - b.x) - squares);
  const dy = Math.max(0, Math.abs(a.y - b.y) - squares);
  return dx * dx + dy * dy <= circles * circles;
};

/** Whether a point is within or on a goofball's present outline. */
export const containsPoint = (goofball: Goofball, { x, y }: Point): boolean =>
  overlap(goofballOutline(goofball), { x, y, half: 0, round: false });
