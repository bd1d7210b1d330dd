import * as c from "../codec.js";
import { clamp } from "../maths.js";
import { groundBetween, WIDTH, yAt, type Landscape } from "./landscape.js";
import { FOOT } from "./ship.js";

/** A level stretch with room for both feet. A landing on it multiplies the score. */
export const Pad = c.struct({
  left: c.number(0, WIDTH),
  right: c.number(0, WIDTH),
  y: c.number(),
  multiplier: c.integer(1),
});
export type Pad = c.TypeOf<typeof Pad>;

type Flat = Omit<Pad, "multiplier">;

export const middleOf = ({ left, right }: Flat): number => (left + right) / 2;
export const widthOf = ({ left, right }: Flat): number => right - left;

/** The narrower the pad, the more it is worth. */
const multiplierFor = (width: number): number => {
  if (width >= 70) return 1;
  return width >= 40 ? 2 : 4;
};

/** Each run of points at one height, as far as it lies in the window. */
const flatsOf = (landscape: Landscape): readonly Flat[] => {
  const flats: { left: number; right: number; y: number }[] = [];
  for (const [pointX, y] of landscape) {
    const x = clamp(pointX, 0, WIDTH);
    const last = flats.at(-1);
    if (last?.y === y) [last.left, last.right] = [Math.min(last.left, x), Math.max(last.right, x)];
    else flats.push({ left: x, right: x, y });
  }
  return flats;
};

/** From the underside of an overhang, the way up to the sky crosses an odd number of segments. */
const facesUp = (landscape: Landscape, flat: Flat): boolean => {
  const x = middleOf(flat);
  const crossed = groundBetween(landscape, x, x).filter(
    ([from, to]) => from.x <= x !== to.x <= x && yAt([from, to], x) < flat.y,
  );
  return crossed.length % 2 === 0;
};

/** Under the classic rules every pad is worth the same. */
export const padsOf = (landscape: Landscape, improved: boolean): readonly Pad[] =>
  flatsOf(landscape)
    .filter((flat) => widthOf(flat) >= 2 * FOOT && facesUp(landscape, flat))
    .map((flat) => ({ ...flat, multiplier: improved ? multiplierFor(widthOf(flat)) : 1 }));
