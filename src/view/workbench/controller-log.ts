/** All that the controllers have logged up to the cursor, a page at a time. */
import { keptWhile } from "../../model/log.js";
import { grouped } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { isOverQuota, type SeatNotes } from "../../model/workbench/run.js";
import { h } from "../h.js";
import { button, note, row, section } from "../widgets.js";
import type { View } from "./nodes.js";

/** More than a turn may write, so the latest turn is always there whole. */
const PAGE_LINES = 200;
/** What is unfolded at this path is the first line on show. With none, the latest lines are. */
const PATH = "log";

const turnsWithLines = ({ run, timeline }: Model): SeatNotes[] => {
  const { full, last } = keptWhile(run.notes, ({ tick }) => tick <= timeline.cursor.tick);
  return [...full, last].flatMap((chunk) => chunk.filter(({ log }) => log.length > 0));
};

/** Only the lines on show are put into words, since a run may have half a million. */
const pageFrom = (turns: readonly SeatNotes[], from: number): string[] => {
  const lines: string[] = [];
  let toSkip = from;
  for (const { tick, seat, log } of turns) {
    if (lines.length === PAGE_LINES) break;
    if (toSkip < log.length)
      for (const text of log.slice(toSkip, toSkip + PAGE_LINES - lines.length))
        lines.push(`tick ${tick}, seat ${seat}: ${text}`);
    toSkip = Math.max(0, toSkip - log.length);
  }
  return lines;
};

const pager = (from: number, latest: number): View => {
  const turn = (label: string, to: number): View =>
    button(
      label,
      { type: "unfold", path: PATH, page: to < latest ? to : null },
      { name: `${label} lines`, disabled: to === from },
    );
  return row([
    turn("First", 0),
    turn("Earlier", Math.max(0, from - PAGE_LINES)),
    turn("Later", Math.min(latest, from + PAGE_LINES)),
    turn("Latest", latest),
  ]);
};

export const controllerLog = (model: Model): View => {
  const turns = turnsWithLines(model);
  const count = turns.reduce((sum, { log }) => sum + log.length, 0);
  const latest = Math.max(0, count - PAGE_LINES);
  const from = Math.min(model.inspector.unfolded[PATH] ?? latest, latest);
  const isLatest = from === latest;
  const attrs = { tabindex: 0, role: "group", "aria-label": "Logged lines" };
  return section("Log", [
    latest > 0 && pager(from, latest),
    latest > 0 &&
      note(`Lines ${grouped(from + 1)} to ${grouped(from + PAGE_LINES)} of ${grouped(count)}`),
    count === 0
      ? note("What a controller logs appears here.")
      : h("div.logged", { key: isLatest ? "latest" : from, attrs, class: { latest: isLatest } }, [
          h("pre.output", {}, pageFrom(turns, from).join("\n")),
        ]),
    isOverQuota(model.run) && note("The run has logged and drawn so much that no more is kept."),
  ]);
};
