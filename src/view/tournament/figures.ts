/** A row's figures in words, as both the terminal and the report give them. */
import { problemIn, type Row } from "../../model/tournament/standings.js";
import { counted, grouped } from "../../model/words.js";

export const rangeText = ({ range }: Row): string => {
  if (range === null) return "";
  return range.best === range.worst ? `${range.best}` : `${range.best} to ${range.worst}`;
};

/** How far to trust the order of the rows, a sentence at a time. */
export const noiseSentences = (rows: readonly Row[]): string[] => {
  const played = rows.filter(({ rank }) => rank !== null);
  if (played.length < 2) return [];
  if (played.some(({ range }) => range === null))
    return ["One seed cannot tell skill from luck, so any of these ranks may be noise."];
  return played.every(({ range }) => range?.best === range?.worst)
    ? ["Every difference in rank is more than luck, with 95% confidence."]
    : [
        `"Could be" gives the ranks that an entry may deserve, with 95% confidence.`,
        "Within them, the order may be only luck. More seeds narrow them.",
      ];
};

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
