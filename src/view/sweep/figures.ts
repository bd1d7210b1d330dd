import type { Estimate } from "../../model/sweep/measures.js";
import type { Varied } from "../../model/sweep/vary.js";
import { grouped } from "../../model/words.js";

/** Three digits, or all the whole ones of a larger number. */
const figureText = (value: number): string =>
  grouped(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

const inPercent = (share: number): number => Math.round(100 * share);

export const meanText = ({ mean, isShare }: Estimate): string =>
  isShare ? `${inPercent(mean)}%` : figureText(mean);

/** A mean with its confidence interval. A share's is lopsided, so both of its ends are given. */
export const estimateText = (estimate: Estimate | null): string => {
  if (estimate === null) return "";
  const [mean, { interval, isShare }] = [meanText(estimate), estimate];
  if (interval === null || interval.low === interval.high) return mean;
  return isShare
    ? `${mean} (${inPercent(interval.low)} to ${inPercent(interval.high)})`
    : `${mean} ± ${figureText((interval.high - interval.low) / 2)}`;
};

export const fieldText = ({ field, unit }: Varied): string => (unit ? `${field} (${unit})` : field);
