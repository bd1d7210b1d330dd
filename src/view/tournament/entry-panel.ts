/** An entry's panel in the report, which leads to each of its matches. */
import * as E from "fp-ts/lib/Either.js";
import { howItWent, type Appearance } from "../../model/batch/result.js";
import { problemIn, type Row } from "../../model/tournament/standings.js";
import { link, note, tag, type Content } from "../batch/elements.js";
import { chip, chips, nameAndId, panel, remarkOf } from "../batch/matches.js";
import type { VNode } from "../h.js";

const matchLink = (label: string, appearance: Appearance | undefined): Content[] =>
  appearance ? [" · ", link(`#${appearance.match.id}`, label)] : [];

/** Why the entry scored nothing in its worst match, if it did. */
const zeroIn = ({ worst }: Row): string =>
  worst?.own.score === 0 ? `0 on seed ${worst.match.seed}: ${howItWent(worst.own)}` : "";

export const entryPanel = (row: Row, id: string): VNode => {
  const { entry, listed, worst, firstFault } = row;
  const remark = remarkOf(problemIn(row)) || remarkOf(zeroIn(row), "other");
  const inside = E.isLeft(entry.request)
    ? [note("This submission could not be read, so it played no match.")]
    : [
        tag(
          "p",
          {},
          link(entry.request.right.source, "Source as graded"),
          ...matchLink("Worst match", worst),
          ...matchLink("First fault", firstFault),
        ),
        chips(listed.map((each) => chip(each))),
      ];
  return panel(id, nameAndId(entry), remark, ...inside);
};
