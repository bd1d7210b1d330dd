/** The Code panel: the editor, who sits where, and what each controller saw and said. */
import { faultInWords } from "../../model/answer.js";
import type { LanguageName } from "../../model/controllers/languages.js";
import { MAX_SCRIPT_SEATS } from "../../model/limits.js";
import { sliceOf } from "../../model/log.js";
import type { FaultMessage } from "../../model/message.js";
import { momentAt, placeOf } from "../../model/recording/history.js";
import type { Seats } from "../../model/seats.js";
import { clipped, grouped, listed } from "../../model/words.js";
import { sourceKey, sourceOf } from "../../model/workbench/panel-source.js";
import type { Model } from "../../model/workbench/model.js";
import { hasController, runsPanelSource, specAt, type Run } from "../../model/workbench/run.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";
import { challengeSection } from "./challenge.js";
import { controllerLog } from "./controller-log.js";
import { press, select } from "./controls.js";
import { earlierSources, sourcesFromElsewhere } from "./earlier-sources.js";
import { seatTable } from "./seats.js";
import { exactly, tree } from "./tree.js";

/** What the page's editor is to show. The effects put CodeMirror in any element that has it. */
export interface EditorProps {
  /** Each source has an undo history of its own. */
  readonly sourceKey: string;
  readonly language: LanguageName;
  readonly source: string;
  readonly error: {
    readonly line: number;
    readonly lastLine: number;
    readonly text: string;
  } | null;
}

const LANGUAGE_NAMES = [
  ["javascript", "JavaScript"],
  ["python", "Python"],
] as const;

/** A line is marked only while the source is still what was run. */
const errorIn = (run: Run, source: string): EditorProps["error"] => {
  const isMine = ({ seat }: FaultMessage): boolean => {
    const spec = specAt(run, seat);
    return spec?.type === "script" && spec.script.files[spec.script.entry] === source;
  };
  const fault = sliceOf(run.faults)
    .map(({ message }) => message)
    .find(isMine);
  return fault?.line === undefined
    ? null
    : {
        line: fault.line,
        lastLine: fault.lastLine ?? fault.line,
        text: fault.detail ?? fault.reason,
      };
};

const faults = ({ run }: Model): View =>
  h(
    "div",
    { key: "faults" },
    sliceOf(run.faults, 0, MAX_SCRIPT_SEATS).map(({ tick, message }) =>
      h("p.error", { attrs: { role: "alert" } }, [
        `${run.task === null ? `Seat ${message.seat}: ` : ""}${faultInWords(message)} `,
        button(`Go to tick ${grouped(tick)}`, { type: "seek", tick }),
      ]),
    ),
  );

const editor = (model: Model, { roles }: Seats<unknown>): View => {
  const { run, code } = model;
  const [key, source] = [sourceKey(code, run.simulation), sourceOf(code, run.simulation)];
  const mine = run.seating
    .map(({ seat }) => seat)
    .filter((seat) => runsPanelSource(run, seat))
    .map(String);
  const names = Object.keys(roles).map((role) => [role, `Role: ${role}`] as const);
  return h("div.source", {}, [
    row([
      button("Run", press("runCode"), { primary: true, hint: "Run (Ctrl+Enter)" }),
      select({ "aria-label": "Language" }, LANGUAGE_NAMES, code.language, (name) => ({
        type: "language",
        language: name === "python" ? name : "javascript",
      })),
      names.length > 1 &&
        code.challenge === null &&
        select({ "aria-label": "Role" }, names, code.role, (role) => ({ type: "role", role })),
      button("Open", press("open")),
      button("Download", press("downloadCode")),
      button(
        "Starter",
        { type: "starterSource" },
        {
          hint: "Go back to the starter. Yours is kept.",
        },
      ),
    ]),
    faults(model),
    earlierSources(model),
    sourcesFromElsewhere(model),
    h("div.editor", {
      key,
      editor: { sourceKey: key, language: code.language, source, error: errorIn(run, source) },
    }),
    note(`${roles[code.role].summary} Esc then Tab leaves the editor.`),
    mine.length > 0 &&
      note(`Your code has ${mine.length > 1 ? "seats" : "seat"} ${listed(mine, "and")}.`),
  ]);
};

const download = (share: number | null): Content =>
  share !== null &&
  h("label.note.download", { key: "download" }, [
    "Loading the language… ",
    h("progress", { attrs: { value: share } }),
  ]);

/** Exactly what the first scripted seat, or else seat 0, was shown at this tick. */
const observation = (model: Model, seats: Seats<unknown>): View => {
  const { run } = model;
  const { cursor } = model.timeline;
  const { simulation, history } = run;
  const roles = seats.list(cursor.world);
  const scripted = run.seating.find(({ spec }) => spec.type !== "builtIn")?.seat;
  const faulted = sliceOf(run.faults).find(({ tick }) => tick === cursor.tick)?.message.seat;
  const seat = faulted ?? scripted ?? Math.max(0, roles.indexOf(model.code.role));
  const isAnswered =
    cursor.inputs > placeOf(history, cursor.tick).inputs && hasController(run, seat);
  const { world } = isAnswered ? momentAt(simulation, history, cursor.tick) : cursor;
  const seen = simulation.asks(world, [seat]).at(0)?.observation;
  return section("Observation", [
    note(
      `Seat ${seat} at tick ${grouped(cursor.tick)}${seen === undefined ? ": it is not being asked anything." : ":"}`,
    ),
    seen !== undefined && tree(seen, seen, "observation", model.inspector.unfolded, exactly),
  ]);
};

export const code = (model: Model): readonly Content[] => {
  const { seats } = model.run.simulation;
  if (seats === undefined) return [];
  const { run } = model;
  const fromDisk = run.seating.filter(
    ({ seat, spec }) => spec.type !== "builtIn" && !runsPanelSource(run, seat),
  );
  const files = [...new Set(fromDisk.map(({ spec }) => spec.name))];
  const isWatched = fromDisk.some(({ spec }) => spec.type === "script" || "hash" in spec);
  return [
    challengeSection(model),
    files.length > 0 && faults(model),
    files.length === 0
      ? editor(model, seats)
      : note(
          `${clipped(listed(files, "and"), 200)}: ${isWatched ? "run from disk, and again whenever you save" : "run by the command line"}.`,
        ),
    download(model.code.download),
    controllerLog(model),
    observation(model, seats),
    seatTable(model, seats),
  ];
};
