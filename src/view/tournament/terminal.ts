import { groupStarts, type Standings } from "../../model/tournament/standings.js";
import { clipped } from "../../model/words.js";
import { alignedText, WIDEST } from "../batch/terminal.js";
import {
  faultsText,
  marginText,
  meanText,
  noiseSentences,
  rangeText,
  successText,
} from "./figures.js";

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
  const table = alignedText([heading, ...cells], [0, 3, 4, 5]);
  return sentences.length === 0 ? table : `${table}\n${sentences.join("")}`;
};
