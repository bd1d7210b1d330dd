import type { Notes } from "../answer.js";
import { firstDifference } from "../difference.js";
import { rowsOf } from "../fields.js";
import type { ControllerSpec } from "../launch.js";
import { MAX_PAGE_RECORDING_BYTES, MAX_TICKS } from "../limits.js";
import { countWhile, itemAt, logOf, sliceOf, type Log } from "../log.js";
import type { FaultMessage } from "../message.js";
import { firstMoment, linesAfter, START, type History, type Moment } from "../recording/history.js";
import { endOf, keyframeOf, type Header } from "../recording/lines.js";
import type { Simulation } from "../simulation.js";
import { grouped, rounded } from "../words.js";

/** Something worth jumping to. A tick has at most one. */
export interface Mark {
  readonly tick: number;
  readonly text: string;
}

export interface SeatNotes extends Notes {
  readonly tick: number;
  readonly seat: number;
}

/** One line of time. A branch is another Run that shares the start of its history. */
export interface Run {
  /** Unique while the page is open. */
  readonly id: number;
  readonly simulation: Simulation;
  readonly header: Header;
  readonly history: History;
  /** An opened run is only watched. Going on from it makes a branch, which is live. */
  readonly origin: "live" | "opened";
  /** Whether a person played it from the start with no rewinding, as a personal best must be. */
  readonly unaided: boolean;
  /** The tick at which it left another run, or 0. */
  readonly forkedAt: number;
  readonly specs: ReadonlyMap<number, ControllerSpec>;
  readonly marks: Log<Mark>;
  /** An opened run's marks are found in the background. This is how far that has got. */
  readonly marking: Moment | null;
  readonly faults: readonly { readonly tick: number; readonly message: FaultMessage }[];
  readonly notes: Log<SeatNotes>;
  /** The log lines and drawings in `notes`, which are capped. */
  readonly notesHeld: number;
}

export const runOf = (
  parts: Pick<Run, "id" | "simulation" | "header" | "history" | "origin">,
): Run => ({
  ...parts,
  unaided: false,
  forkedAt: 0,
  specs: new Map(),
  marks: logOf(),
  marking: parts.origin === "opened" ? firstMoment(parts.history) : null,
  faults: sliceOf(parts.history.inputs).flatMap(({ tick, input }) =>
    input.type === "fault" ? [{ tick, message: input }] : [],
  ),
  notes: logOf(),
  notesHeld: 0,
});

/** The most ticks to fold between two frames. A World's weight stands for what its tick costs. */
export const sliceOfTicks = ({ weight }: History): number =>
  Math.min(2000, Math.ceil(12_000_000 / weight));

/** A generous guess at the length of an input's line in a recording, with the ticks before it. */
const INPUT_LENGTH = 128;

/** Whether the run's recording is nearly as large as the page could open again. */
export const isFull = ({ keyframes, inputs, weight, head }: History): boolean =>
  head.tick >= MAX_TICKS ||
  (keyframes.length + 2) * weight + inputs.length * INPUT_LENGTH > 0.9 * MAX_PAGE_RECORDING_BYTES;

export const isPreset = (
  { simulation, header }: Run,
  preset: Readonly<Record<string, unknown>>,
): boolean =>
  Object.entries(rowsOf(simulation.fields)).every(
    ([name, row]) => firstDifference(header.scenario[name], preset[name] ?? row.default) === null,
  );

/** What tells a run from others of its simulation and seed. */
export const detailOf = (run: Run): string => {
  const preset = Object.entries(run.simulation.presets).find(([, each]) => isPreset(run, each));
  const first = run.specs.get(0);
  return [
    preset?.[0] ?? "own scenario",
    ...(first
      ? [
          `${first.name}, scoring ${rounded(run.simulation.seats?.scores(run.history.head.world)[0] ?? 0, 2)}`,
        ]
      : []),
    ...(run.forkedAt > 0 ? [`a branch from tick ${grouped(run.forkedAt)}`] : []),
  ].join(" · ");
};

export const fileStem = ({ header }: Run): string => `${header.simulation}-seed-${header.seed}`;

export const jsonLines = (values: Iterable<unknown>): string[] =>
  Array.from(values, (value) => `${JSON.stringify(value)}\n`);

export const openingLines = ({ header, history }: Run): unknown[] => [
  header,
  keyframeOf(0, firstMoment(history).world),
];

export const endLine = ({ simulation, history: { head } }: Run): unknown =>
  endOf(simulation, head.tick, head.world);

/** The whole run as the lines of a recording. */
export const recordingOf = (run: Run): string[] => {
  const lines = [...linesAfter(run.history, START)];
  // The end line holds the last World, so a keyframe just above it would only repeat it.
  if (lines.at(-1)?.type === "keyframe") lines.pop();
  return jsonLines([...openingLines(run), ...lines, endLine(run)]);
};

/** Controllers' log lines and drawings are kept for the timeline until there are this many. */
export const MOST_NOTES = 500_000;

/** The notes that controllers made on seeing a tick. At the head, where none has yet, the last. */
export const notesAt = ({ notes, history }: Run, tick: number): SeatNotes[] => {
  const end = countWhile(notes, (each) => each.tick <= tick);
  const latest = itemAt(notes, end - 1)?.tick ?? tick;
  const shown = tick === history.head.tick && latest === tick - 1 ? latest : tick;
  return sliceOf(
    notes,
    countWhile(notes, (each) => each.tick < shown),
    end,
  );
};
