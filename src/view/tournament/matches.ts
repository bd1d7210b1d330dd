/** The report's way from an entry to each of its matches, and from a match to its replay. */
import * as E from "fp-ts/lib/Either.js";
import { recordingPath, resultPath } from "../../model/tournament/paths.js";
import type { Entry } from "../../model/tournament/plan.js";
import { howItWent, type Played, type SeatResult } from "../../model/tournament/result.js";
import { problemIn, type Appearance, type Row } from "../../model/tournament/standings.js";
import { counted, rounded } from "../../model/words.js";
import type { VNode } from "../h.js";
import { isolated, link, note, table, tag, type Content } from "./elements.js";

const MARKS = { fault: "✕ ", success: "✓ ", other: "" };

const kindOf = ({ fault, succeeded }: SeatResult): keyof typeof MARKS =>
  fault ? "fault" : succeeded ? "success" : "other";

export const KEY = `${MARKS.success}succeeded, ${MARKS.fault}had a fault.`;

const chip = ({ match, own }: Appearance): VNode => {
  const title = `seed ${match.seed}, seat ${own.seat}`;
  const text = `${MARKS[kindOf(own)]}${rounded(own.score, 0)}`;
  return tag("a", { href: `#${match.id}`, class: kindOf(own), title }, text);
};

const pointer = (label: string, appearance: Appearance | undefined): Content[] =>
  appearance ? [" · ", link(`#${appearance.match.id}`, label)] : [];

export const nameAndId = ({ name, id }: Entry): Content[] =>
  id === undefined ? [isolated(name)] : [isolated(name), " ", tag("bdi", { class: "id" }, id)];

/** Why the entry scored nothing in its worst match, if it did. */
const zeroIn = ({ worst }: Row): string =>
  worst?.own.score === 0 ? `0 on seed ${worst.match.seed}: ${howItWent(worst.own)}` : "";

/** It opens by itself when a link leads to `id`. */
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
        tag("div", { class: "chips" }, ...listed.map(chip)),
      ];
  return tag(
    "details",
    {},
    tag("summary", {}, ...nameAndId(entry), problem !== "" && tag("small", {}, isolated(problem))),
    tag("div", { id }, ...inside),
  );
};

const seatRow = (own: SeatResult): Content[] => {
  const { seat, name, score } = own;
  const told = tag("span", { class: kindOf(own) }, isolated(howItWent(own)));
  return [String(seat), isolated(name), rounded(score, 2), told];
};

const command = (label: Content, text: string): VNode[] => [
  tag("dt", {}, label),
  tag("dd", {}, tag("code", {}, text)),
];

/** A command for each fault, which opens the match at that fault. With no fault, one for its start. */
const watchCommands = ({ match, result }: Played): VNode[] => {
  const play = `tickfold play ${recordingPath(match.id)}`;
  const where = "in this report's folder:";
  const ofFaults = result.seats.flatMap(({ seat, name, fault }) =>
    fault
      ? command(
          tag("span", {}, "To watch the fault of ", isolated(name), ` (seat ${seat}), ${where}`),
          `${play} --at ${fault.tick}`,
        )
      : [],
  );
  return ofFaults.length > 0 ? ofFaults : command(`To watch it, ${where}`, play);
};

/** A card that shows while the address ends in the match's id. */
export const matchCard = ({ match, result }: Played): VNode => {
  const { id, division, seed } = match;
  const ending = `${result.outcome ?? "stopped"} after ${counted(result.ticks, "tick")}`;
  return tag(
    "article",
    { id, class: "match card", tabindex: -1 },
    // No element has this id, so the card closes and the page stays where it is.
    tag("a", { href: "#-", class: "close" }, "Close"),
    tag("h3", {}, isolated(division.name), `, seed ${seed}: ${ending}`),
    table(
      [
        ["Seat", "figure"],
        ["Who", "name"],
        ["Score", "figure"],
        ["How it went", "words"],
      ],
      result.seats.map(seatRow),
    ),
    tag(
      "dl",
      {},
      ...watchCommands({ match, result }),
      ...command(`To play it again, to the digest ${result.digest}:`, result.rerun),
    ),
    note(
      "Or drop ",
      link(recordingPath(id), "the recording"),
      " on any Tickfold page. ",
      link(resultPath(id), "The result as JSON"),
    ),
  );
};
