/** A plot's axis. Plots are laid out in percentages, so they stretch and their text does not. */
import { grouped } from "../../model/words.js";
import { short } from "../h.js";

export interface Scale {
  readonly ticks: readonly number[];
  /** From 0 at the first tick to 1 at the last, and never outside. */
  share(value: number): number;
}

const MOST_STEPS = 5;
/** Values that differ by less than this share of their size are as good as equal. */
const FINEST = 1e-9;

/** Round ticks that span the two values. */
const scaleBetween = (least: number, most: number): Scale => {
  const span = most - least;
  let decade = 1;
  while (span > decade * 10 * MOST_STEPS) decade *= 10;
  while (span <= (decade * MOST_STEPS) / 2) decade /= 10;
  const step = decade * ([1, 2, 5].find((n) => span <= n * decade * MOST_STEPS) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step),
    share: (value) => Math.min(1, Math.max(0, (value / step - first) / (last - first))),
  };
};

export const leastOf = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.min(a, b), Infinity);

export const mostOf = (values: readonly number[]): number =>
  values.reduce((a, b) => Math.max(a, b), -Infinity);

/** Round ticks that span zero and all of the values. */
export const scaleOf = (values: readonly number[]): Scale => {
  const least = Math.min(0, leastOf(values));
  return scaleBetween(least, Math.max(0, least + 1, mostOf(values)));
};

/** Round ticks close about the values, however small they are. */
export const scaleAbout = (values: readonly number[]): Scale => {
  const [least, most] = [leastOf(values), mostOf(values)];
  const isSpread =
    Number.isFinite(most - least) && most - least > FINEST * Math.max(FINEST, Math.abs(most));
  return isSpread ? scaleBetween(least, most) : scaleOf(values.slice(0, 1));
};

export const percent = (share: number): string => `${short(100 * share)}%`;

export const tickText = (value: number): string => grouped(Number(value.toPrecision(10)));
