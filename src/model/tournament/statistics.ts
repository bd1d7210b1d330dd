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

/** Student's t for a 95% interval, by bisection. */
export const criticalT = (freedom: number): number => {
  let [low, high] = [0, Math.PI / 2];
  for (let halvings = 0; halvings < 40; halvings++) {
    const middle = (low + high) / 2;
    if (chanceWithin(middle, freedom) < CONFIDENCE) low = middle;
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
