import { cos, sin } from "../maths.js";

const CONFIDENCE = 0.95;

/** A running mean, and the sum of squared distances from it (Welford's method). */
export interface Sample {
  readonly count: number;
  readonly mean: number;
  readonly squares: number;
}

export interface Interval {
  readonly low: number;
  readonly high: number;
}

export const EMPTY: Sample = { count: 0, mean: 0, squares: 0 };

export const including = (sample: Sample, value: number): Sample => {
  const count = sample.count + 1;
  const mean = sample.mean + (value - sample.mean) / count;
  return { count, mean, squares: sample.squares + (value - sample.mean) * (value - mean) };
};

/** The chance that |t| is under √freedom × tan(angle). For whole degrees it is a finite series. */
const chanceWithin = (angle: number, freedom: number): number => {
  const [cosine, isOdd] = [cos(angle), freedom % 2 === 1];
  let [sum, term] = [0, isOdd ? cosine : 1];
  for (let power = freedom % 2; power <= freedom - 2; power += 2) {
    sum += term;
    term *= (cosine * cosine * (power + 1)) / (power + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + sin(angle) * sum) : sin(angle) * sum;
};

/** Student's t for an interval of this confidence, by bisection. */
export const criticalT = (freedom: number, confidence = CONFIDENCE): number => {
  let [low, high] = [0, Math.PI / 2];
  for (let halvings = 0; halvings < 40; halvings++) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, freedom) < confidence) low = middle;
    else high = middle;
  }
  return (Math.sqrt(freedom) * sin(low)) / cos(low);
};

/** The 95% confidence interval of the mean. One value gives none. */
export const intervalOf = ({ count, mean, squares }: Sample): Interval | null => {
  if (count < 2) return null;
  const margin = criticalT(count - 1) * Math.sqrt(squares / (count - 1) / count);
  return { low: mean - margin, high: mean + margin };
};

const Z = 1.959964;

/** The same for a share from 0 to 1, by Wilson's method, which does not take 6 of 6 for a certainty. */
export const shareIntervalOf = ({ count, mean }: Sample): Interval | null => {
  if (count < 2) return null;
  const pull = (Z * Z) / count;
  const middle = (mean + pull / 2) / (1 + pull);
  const margin = (Z * Math.sqrt((mean * (1 - mean) + pull / 4) / count)) / (1 + pull);
  return { low: Math.max(0, middle - margin), high: Math.min(1, middle + margin) };
};

/**
 * How many standard errors `a` lies above `b`, from their differences place by place. Pairing scores
 * by seed cancels a seed that is hard for both, and assumes nothing of the other entries' spread.
 */
export const pairedT = (a: readonly number[], b: readonly number[]): number => {
  const count = a.length;
  let [sum, squares] = [0, 0];
  for (let at = 0; at < count; at++) sum += a[at] - b[at];
  const mean = sum / count;
  for (let at = 0; at < count; at++) squares += (a[at] - b[at] - mean) * (a[at] - b[at] - mean);
  return mean / Math.sqrt(squares / (count - 1) / count);
};

/**
 * The t that a comparison must pass, so that the risk of even one false difference among them all
 * is 5%. By Holm's method the risk is shared among those in doubt, until no more of them pass.
 */
export const clearT = (all: readonly number[], freedom: number): number => {
  let inDoubt = all;
  for (;;) {
    const least = criticalT(freedom, 1 - (1 - CONFIDENCE) / Math.max(1, inDoubt.length));
    const left = inDoubt.filter((t) => t <= least);
    if (left.length === inDoubt.length) return least;
    inDoubt = left;
  }
};
