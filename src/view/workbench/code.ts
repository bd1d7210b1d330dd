/** The Code panel: the editor, who sits where, and what each controller saw and said. */
import { faultInWords } from "../../model/answer.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { countWhile, sliceOf } from "../../model/log.js";
import type { FaultMessage } from "../../model/message.js";
import { momentAt, placeOf } from "../../model/recording/history.js";
import { namesOf, type Seats } from "../../model/seats.js";
import { clipped, grouped, listed, rounded } from "../../model/words.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { MOST_NOTES, notesAt, type Run } from "../../model/workbench/run.js";
import { earlierKey, MY_CODE, sourceKey, sourceOf } from "../../model/workbench/seating.js";
import { h, type Child, type VNode } from "../h.js";
import { button, note, row, section, table } from "../widgets.js";
import { press, select } from "./controls.js";
import { tree } from "./tree.js";

/** What the page's editor is to show. The effects put CodeMirror in any element that has it. */
export interface EditorProps {
  readonly source: string;
  readonly error: {
    readonly line: number;
    readonly lastLine: number;
    readonly text: string;
  } | null;
}

const LOG_LINES = 12;
/** The log is looked for in this many of the latest answers. */
const LOG_REACH = 2000;

/** A line is marked only while the source is still what was run. */
const errorIn = (run: Run, source: string): EditorProps["error"] => {
  const isMine = ({ seat }: FaultMessage): boolean => {
    const spec = run.specs.get(seat);
    return spec?.type === "script" && spec.script.files[spec.script.entry] === source;
  };
  const fault = run.faults.map(({ message }) => message).find(isMine);
  return fault?.line === undefined
    ? null
    : {
        line: fault.line,
        lastLine: fault.lastLine ?? fault.line,
        text: fault.detail ?? fault.reason,
      };
};

const editor = (model: Model, { roles }: Seats<unknown>): VNode => {
  const source = sourceOf(model, model.role);
  const mine = [...model.run.specs].flatMap(([seat, { name }]) =>
    name === MY_CODE ? [`${seat}`] : [],
  );
  const names = Object.keys(roles).map((role) => [role, `Role: ${role}`] as const);
  return h("div.source", {}, [
    row([
      button("Run", press("runCode"), { primary: true, hint: "Run (Ctrl+Enter)" }),
      names.length > 1 &&
        select({ "aria-label": "Role" }, names, model.role, (role) => ({ type: "role", role })),
      button("Open", press("open")),
      button("Download", { type: "export", what: "code" }),
      button("Starter", press("resetCode"), {
        hint: "Go back to the starter. Yours is kept.",
      }),
    ]),
    (model.shelves.sources[earlierKey(model)] ?? source) !== source &&
      row([button("Bring back what was here before", press("earlierCode"))]),
    h("div.editor", {
      key: sourceKey(model, model.role),
      editor: { source, error: errorIn(model.run, source) },
    }),
    note(`${roles[model.role].summary} Esc then Tab leaves the editor.`),
    mine.length > 0 &&
      note(`Your code has ${mine.length > 1 ? "seats" : "seat"} ${listed(mine, "and")}.`),
  ]);
};

const faults = ({ run }: Model): readonly VNode[] =>
  run.faults
    .slice(0, MAX_SCRIPT_SEATS)
    .map(({ tick, message }) =>
      h("p.error", { attrs: { role: "alert" } }, [
        `Seat ${message.seat}: ${faultInWords(message)} `,
        button(`Go to tick ${grouped(tick)}`, { type: "seek", tick }),
      ]),
    );

const seatTable = (model: Model, seats: Seats<unknown>): VNode => {
  const { run, cursor } = model;
  const [roles, scores] = [seats.list(cursor.world), seats.scores(cursor.world)];
  const [names, notes] = [namesOf(run.header.controllers), notesAt(run, cursor.tick)];
  const shown = [...roles.keys()].slice(0, MAX_SCRIPT_SEATS);
  const rows = shown.map((seat) => {
    const { builtIns, default: usual } = seats.roles[roles[seat]];
    const nobody = seat === 0 ? "you" : usual === null && "its own steering";
    const known = new Set([...Object.keys(builtIns), MY_CODE, names[seat] ?? MY_CODE]);
    const options = [
      ...(nobody ? [["", nobody] as const] : []),
      ...[...known].map((name) => [name, clipped(name, 24)] as const),
    ];
    const choose = (choice: string): Msg => ({ type: "seat", seats: [seat], choice });
    const used = notes.find((each) => each.seat === seat)?.used;
    return [
      `${seat} ${roles[seat]}`,
      select({ "aria-label": `Seat ${seat}` }, options, names[seat] ?? "", choose),
      rounded(scores[seat] ?? 0, 2),
      used === undefined ? "" : `${rounded(100 * used)}%`,
    ];
  });
  const mine = shown.filter((seat) => roles[seat] === model.role);
  const everySeat: Msg = { type: "seat", seats: mine, choice: MY_CODE };
  return section("Seats", [
    table(["Seat", "Controller", "Score", "Budget"], rows),
    mine.length > 1 && row([button(`My code in each ${model.role} seat`, everySeat)]),
  ]);
};

const log = ({ run, cursor }: Model): VNode => {
  const end = countWhile(run.notes, ({ tick }) => tick <= cursor.tick);
  const lines = sliceOf(run.notes, end - LOG_REACH, end)
    .filter((notes) => notes.log.length > 0)
    .slice(-LOG_LINES)
    .flatMap(({ tick, seat, log: said }) =>
      said.map((text) => `tick ${tick}, seat ${seat}: ${text}`),
    );
  return section("Log", [
    lines.length === 0
      ? note("What a controller logs appears here.")
      : h("pre.output", {}, lines.slice(-LOG_LINES).join("\n")),
    run.notesHeld > MOST_NOTES &&
      note("The run has logged and drawn so much that no more is kept."),
  ]);
};

/** Exactly what the first scripted seat, or else seat 0, was shown at this tick. */
const observation = ({ run, cursor, unfolded, role }: Model, seats: Seats<unknown>): VNode => {
  const { simulation, history, specs } = run;
  const roles = seats.list(cursor.world);
  const scripted = [...specs].filter(([, { type }]) => type === "script").map(([seat]) => seat);
  const faulted = run.faults.find(({ tick }) => tick === cursor.tick)?.message.seat;
  const seat = faulted ?? scripted[0] ?? Math.max(0, roles.indexOf(role));
  const isAnswered = cursor.inputs > placeOf(history, cursor.tick).inputs && specs.has(seat);
  const { world } = isAnswered ? momentAt(simulation, history, cursor.tick) : cursor;
  const seen = simulation.asks(world, [seat]).at(0)?.observation;
  return section("Observation", [
    note(
      `Seat ${seat} at tick ${grouped(cursor.tick)}${seen === undefined ? ": it is not being asked anything." : ":"}`,
    ),
    seen !== undefined && tree(seen, seen, "observation", unfolded),
  ]);
};

export const code = (model: Model): readonly Child[] => {
  const { seats } = model.run.simulation;
  if (seats === undefined) return [];
  const scripts = [...model.run.specs.values()].filter(({ type }) => type === "script");
  const files = [...new Set(scripts.map(({ name }) => name))].filter((name) => name !== MY_CODE);
  return [
    files.length === 0
      ? editor(model, seats)
      : note(`${clipped(listed(files, "and"), 200)}: run from disk, and again whenever you save.`),
    h("div", {}, faults(model)),
    log(model),
    observation(model, seats),
    seatTable(model, seats),
  ];
};
