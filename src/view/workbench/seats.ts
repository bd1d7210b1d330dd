/** The Code panel's table of who sits where. */
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { namesOf, type Role, type Seats } from "../../model/seats.js";
import { scoreOf } from "../../model/task-progress.js";
import { clipped, rounded } from "../../model/words.js";
import type { RequestedSpec } from "../../model/workbench/code.js";
import { MY_CODE, PANEL_SOURCE } from "../../model/workbench/panel-source.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { progressAt, specAt, type Run } from "../../model/workbench/run.js";
import { notesAt } from "../../model/workbench/notes.js";
import { button, row, section, table } from "../widgets.js";
import { select } from "./controls.js";
import type { View } from "./nodes.js";

/** Names can be alike, so an option is known by a value that also says what kind it is. */
interface Option {
  readonly value: string;
  readonly label: string;
  readonly spec: RequestedSpec;
}

const PANEL: Option = { value: "panel", label: MY_CODE, spec: PANEL_SOURCE };

const builtInOption = (name: string): Option => ({
  value: `builtIn:${name}`,
  label: name,
  spec: { type: "builtIn", name },
});

const nobodyOption = (seat: number): Option => ({
  value: "",
  label: seat === 0 ? "you" : "its own steering",
  spec: null,
});

/** What the seat holds now. An opened run knows only the name of what it held. */
const presentOption = (run: Run, seat: number, { builtIns }: Role): Option => {
  const spec = specAt(run, seat);
  const name = namesOf(run.header.controllers)[seat];
  if (name === undefined) return nobodyOption(seat);
  if (spec?.isFromPanel) return PANEL;
  if ((spec?.type ?? "builtIn") === "builtIn" && Object.hasOwn(builtIns, name))
    return builtInOption(name);
  const isAmbiguous = spec !== undefined && (name === MY_CODE || Object.hasOwn(builtIns, name));
  return { value: "other", label: isAmbiguous ? `${name} (file)` : name, spec: spec ?? null };
};

const chooser = (run: Run, seat: number, role: Role): View => {
  const present = presentOption(run, seat, role);
  const options = [
    ...(seat === 0 || role.default === null ? [nobodyOption(seat)] : []),
    ...Object.keys(role.builtIns).map(builtInOption),
    PANEL,
    ...(present.value === "other" ? [present] : []),
  ];
  const choose = (chosen: string): Msg => ({
    type: "seat",
    seats: [seat],
    spec: options.find(({ value }) => value === chosen)?.spec ?? null,
  });
  const labels = options.map(({ value, label }) => [value, clipped(label, 24)] as const);
  return select({ "aria-label": `Seat ${seat}` }, labels, present.value, choose);
};

export const seatTable = (
  { run, timeline: { cursor }, code }: Model,
  seats: Seats<unknown>,
): View => {
  const [roles, scores] = [seats.list(cursor.world), seats.scores(cursor.world)];
  const notes = notesAt(run, cursor.tick);
  // In a task, only its own score counts, and only its own seat has one.
  const progress = progressAt(run, cursor);
  const scoreAt = (seat: number): string => {
    if (run.task === null || progress === undefined) return rounded(scores[seat] ?? 0, 2);
    return seat === progress.seat ? rounded(scoreOf(run.task, progress, cursor.world), 2) : "";
  };
  const shown = [...roles.keys()].slice(0, MAX_SCRIPT_SEATS);
  const rows = shown.map((seat) => {
    const used = notes.find((each) => each.seat === seat)?.used;
    return [
      `${seat} ${roles[seat]}`,
      chooser(run, seat, seats.roles[roles[seat]]),
      scoreAt(seat),
      used === undefined ? "" : `${rounded(100 * used)}%`,
    ];
  });
  const mine = shown.filter((seat) => roles[seat] === code.role);
  const everySeat: Msg = { type: "seat", seats: mine, spec: PANEL_SOURCE };
  return section("Seats", [
    table(["Seat", "Controller", "Score", "Budget"], rows),
    mine.length > 1 && row([button(`My code in each ${code.role} seat`, everySeat)]),
  ]);
};
