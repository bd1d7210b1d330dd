import { groupStarts, type Standings } from "../../model/tournament/standings.js";
import { clipped } from "../../model/words.js";
import {
  faultsText,
  marginText,
  meanText,
  noiseSentences,
  rangeText,
  successText,
} from "./figures.js";

/** One long name should not push every other row's figures off the screen. */
const WIDEST = 32;

/** A line for each row. No cell can start another line or move the cursor. */
const columns = (rows: readonly (readonly string[])[], toRight: readonly number[] = []): string => {
  const widths = rows[0].map((_, at) =>
    Math.min(WIDEST, Math.max(...rows.map((row) => row[at].length))),
  );
  const fitted = (cell: string, at: number): string =>
    toRight.includes(at) ? cell.padStart(widths[at]) : cell.padEnd(widths[at]);
  const lineOf = (row: readonly string[]): string =>
    row
      .map(fitted)
      .join("  ")
      .replace(/\p{Cc}/gu, " ")
      .trimEnd();
  return rows.map((row) => `${lineOf(row)}\n`).join("");
};

/** A blank line stands between groups that are clearly apart. */
export const standingsText = ({ division, rows }: Standings): string => {
  const starts = groupStarts(rows);
  const heading = ["#", "could be", division.name, "mean", "95%", "succeeded", "faults"];
  const cells = rows.flatMap((row, place) => [
    ...(starts.includes(place) ? [heading.map(() => "")] : []),
    [
      String(row.rank ?? "-"),
      rangeText(row),
      clipped(row.entry.name, WIDEST),
      meanText(row),
      marginText(row),
      successText(row),
      faultsText(row),
    ],
  ]);
  const sentences = noiseSentences(rows).map((sentence) => `${sentence}\n`);
  const table = columns([heading, ...cells], [0, 3, 4, 5]);
  return sentences.length === 0 ? table : `${table}\n${sentences.join("")}`;
};

export const findingsText = (findings: readonly (readonly string[])[]): string =>
  columns([["name", "entry file", "problem"], ...findings]);
