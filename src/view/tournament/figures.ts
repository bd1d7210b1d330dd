/** A row's figures in words, as both the terminal and the report give them. */
import { problemIn, type Row } from "../../model/tournament/standings.js";
import { counted, grouped } from "../../model/words.js";

export const meanText = ({ mean }: Row): string => (mean === null ? "" : mean.toFixed(2));

/** Half of the confidence interval. */
export const marginText = ({ interval }: Row): string =>
  interval === null ? "" : `± ${((interval.high - interval.low) / 2).toFixed(1)}`;

export const successText = ({ successes, matches }: Row): string =>
  matches === 0 ? "" : `${grouped(successes)}/${grouped(matches)}`;

export const faultsText = (row: Row): string => {
  const { crash, timeout, memory, illegal } = row.faults;
  if (row.matches === 0) return problemIn(row);
  return [
    crash > 0 && counted(crash, "crash", "crashes"),
    timeout > 0 && counted(timeout, "timeout"),
    memory > 0 && `${grouped(memory)} out of memory`,
    illegal > 0 && counted(illegal, "illegal move"),
  ]
    .filter(Boolean)
    .join(", ");
};
