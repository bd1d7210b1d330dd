import type { Estimate } from "../../model/sweep/measures.js";
import type { Varied } from "../../model/sweep/vary.js";
import { grouped } from "../../model/words.js";

/** Three digits, or all the whole ones of a larger number. */
export const figureText = (value: number): string =>
  grouped(Math.abs(value) >= 100 ? Math.round(value) : Number(value.toPrecision(3)));

/** A mean, and how far its confidence interval reaches from it. */
export const estimateText = (estimate: Estimate | null): string => {
  if (estimate === null) return "";
  const { mean, interval } = estimate;
  const margin = interval ? Math.max(interval.high - mean, mean - interval.low) : 0;
  return margin === 0 ? figureText(mean) : `${figureText(mean)} ± ${figureText(margin)}`;
};

export const fieldText = ({ field, unit }: Varied): string => (unit ? `${field} (${unit})` : field);
