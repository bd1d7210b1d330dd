/** An entry's panel in the report, which leads to each of its matches. */
import * as E from "fp-ts/lib/Either.js";
import { howItWent, type Appearance } from "../../model/batch/result.js";
import { problemIn, type Row } from "../../model/tournament/standings.js";
import { link, note, tag, type Content } from "../batch/elements.js";
import { chip, chips, nameAndId, panel } from "../batch/matches.js";
import type { VNode } from "../h.js";

const pointer = (label: string, appearance: Appearance | undefined): Content[] =>
  appearance ? [" · ", link(`#${appearance.match.id}`, label)] : [];

/** Why the entry scored nothing in its worst match, if it did. */
const zeroIn = ({ worst }: Row): string =>
  worst?.own.score === 0 ? `0 on seed ${worst.match.seed}: ${howItWent(worst.own)}` : "";

export const entryPanel = (row: Row, id: string): VNode => {
  const { entry, listed, worst, firstFault } = row;
  const problem = problemIn(row) || zeroIn(row);
  const inside = E.isLeft(entry.request)
    ? [note("This submission could not be read, so it played no match.")]
    : [
        tag(
          "p",
          {},
          link(entry.request.right.source, "Source as graded"),
          ...pointer("Worst match", worst),
          ...pointer("First fault", firstFault),
        ),
        chips(listed.map((each) => chip(each))),
      ];
  return panel(id, nameAndId(entry), problem, ...inside);
};
