/** A report's way from a score to its match, and from a match to its replay. */
import { watchCommand } from "../../model/batch/match.js";
import { recordingPath, resultPath } from "../../model/batch/paths.js";
import { howItWent, type Played, type SeatResult } from "../../model/batch/result.js";
import { measuresInWords } from "../../model/task-progress.js";
import { counted, rounded } from "../../model/words.js";
import type { VNode } from "../h.js";
import { markup } from "../markup.js";
import { command, isolated, link, note, table, tag, type Content } from "./elements.js";

const MARKS = { fault: "✕ ", success: "✓ ", other: "" };

const kindOf = (own?: SeatResult): keyof typeof MARKS =>
  own?.fault ? "fault" : own?.succeeded ? "success" : "other";

export const CHIP_LEGEND = `${MARKS.success}succeeded, ${MARKS.fault}had a fault.`;

/** A link that opens a match's card. It shows the seat's score, unless it is given other text. */
export const chip = (
  { match, own }: Played & { readonly own?: SeatResult },
  text = rounded(own?.score ?? 0, 0),
): VNode => {
  const title = `seed ${match.seed}${own ? `, seat ${own.seat}` : ""}`;
  return tag("a", { href: `#${match.id}`, class: kindOf(own), title }, MARKS[kindOf(own)] + text);
};

export const chips = (all: readonly VNode[]): VNode => tag("div", { class: "chips" }, ...all);

export const nameAndId = ({ name, id }: { name: string; id?: string }): Content[] =>
  id === undefined ? [isolated(name)] : [isolated(name), " ", tag("bdi", { class: "id" }, id)];

/** Small text beside a panel's heading, which is red if it tells of a fault. */
export const remarkOf = (text: string, kind: "fault" | "other" = "fault"): VNode | false =>
  text !== "" && tag("small", { class: kind }, isolated(text));

/** A heading with any remark beside it, which opens by itself when a link leads to `id`. */
export const panel = (
  id: string,
  heading: readonly Content[],
  remark: VNode | false,
  ...inside: Content[]
): VNode =>
  tag("details", {}, tag("summary", {}, ...heading, remark), tag("div", { id }, ...inside));

const seatRow = (own: SeatResult): Content[] => {
  const { seat, name, score } = own;
  const told = tag("span", { class: kindOf(own) }, isolated(howItWent(own)));
  return [String(seat), isolated(name), rounded(score, 2), told];
};

/** A command for each fault, which opens the match at that fault. With no fault, one for its start. */
const watchCommands = ({ match, result }: Played): VNode[] => {
  const where = "in this report's folder:";
  const ofFaults = result.seats.flatMap(({ seat, name, fault }) =>
    fault
      ? command(
          tag("span", {}, "To watch the fault of ", isolated(name), ` (seat ${seat}), ${where}`),
          watchCommand(match, fault.tick),
        )
      : [],
  );
  return ofFaults.length > 0 ? ofFaults : command(`To watch it, ${where}`, watchCommand(match));
};

/** A card that shows while the address ends in the match's id. */
const matchCard = ({ match, result }: Played): VNode => {
  const { id, setup, seed } = match;
  const ending = `${result.outcome ?? (result.ending ? "ended" : "stopped")} after ${counted(result.ticks, "tick")}`;
  const measures = measuresInWords(result.measures ?? {});
  const told = [result.ending ?? "", measures && `At the end: ${measures}.`].filter(Boolean);
  return tag(
    "article",
    { id, class: "match card", tabindex: -1 },
    // No element has this id, so the card closes and the page stays where it is.
    tag("a", { href: "#-", class: "close" }, "Close"),
    tag("h3", {}, isolated(setup.name), `, seed ${seed}: ${ending}`),
    told.length > 0 && note(isolated(told.join(" "))),
    result.seats.length > 0 &&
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
      setup.subject.hasBuiltInRules ? " on any Tickfold page. " : " on this simulation's page. ",
      link(resultPath(id), "The result as JSON"),
    ),
  );
};

/** A card for each of these matches, once. Each becomes text at once, to save memory. */
export const matchCards = (all: readonly Played[]): string => {
  const byId = new Map(all.map((played) => [played.match.id, played]));
  return [...byId.values()].map((played) => markup(matchCard(played))).join("\n");
};
