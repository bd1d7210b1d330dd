/** A run, with all that belongs to it. */
import * as O from "fp-ts/lib/Option.js";
import type { Notes } from "../answer.js";
import { firstDifference } from "../difference.js";
import { digest } from "../digest.js";
import { rowsOf, type Values } from "../fields.js";
import type { ControllerSpec, ServedSpec } from "../launch.js";
import { MAX_PAGE_RECORDING_BYTES, MAX_TICKS } from "../limits.js";
import { countWhile, itemAt, logOf, sliceOf, type Log } from "../log.js";
import type { FaultMessage } from "../message.js";
import {
  firstMoment,
  isBefore,
  type History,
  type Moment,
  type Place,
} from "../recording/history.js";
import type { Header } from "../recording/line-codecs.js";
import type { Seating } from "../seating.js";
import { bestBuiltIn } from "../seats.js";
import type { Simulation } from "../simulation.js";
import type { TaskProgress } from "../task-progress.js";
import type { TrackedTask } from "./tracked-task.js";
import { grouped, rounded } from "../words.js";

/** What the simulation's `events` said of one tick. */
export interface TickEvents {
  readonly tick: number;
  readonly text: string;
}

/** Its place is the one just after the message, so that a branch keeps just those in its history. */
export interface RunFault extends Place {
  readonly message: FaultMessage;
}

/** Its place is the one just after the answer that it came with. */
export interface SeatNotes extends Notes, Place {
  readonly seat: number;
}

/** How the run's task stood from this place on. */
export interface PlacedProgress extends TaskProgress, Place {}

export type PageSpec = (ControllerSpec | ServedSpec) & {
  /** Whether it is the Code panel's source, which its name cannot tell. */
  readonly isFromPanel?: true;
};

/** One line of time. A branch is another Run that shares the start of its history. */
export interface Run {
  /** Unique while the page is open. */
  readonly id: number;
  readonly simulation: Simulation;
  readonly header: Header;
  readonly history: History;
  /** An opened run is only watched. Going on from it makes a branch, which is live. */
  readonly origin: "live" | "opened";
  /** Only a run that a person played from the start, with no rewinding, can set a personal best. */
  readonly credit: "aided" | "unaided" | "newBest";
  /** The tick at which it left another run, or 0. */
  readonly forkedAt: number;
  readonly seating: Seating<PageSpec>;
  /** The state of the simulation's own `ui` program. It is never recorded. */
  readonly ui: unknown;
  readonly events: Log<TickEvents>;
  /** An opened run's events are found in the background. This is how far that has got. */
  readonly searchedTo: Moment | null;
  /** Whether that search has come to a stored World that today's code does not give. */
  readonly strays: boolean;
  readonly faults: Log<RunFault>;
  readonly task: TrackedTask | null;
  /** Empty without a task. It stops at the task's ending. */
  readonly progress: Log<PlacedProgress>;
  readonly notes: Log<SeatNotes>;
  /** How much of `NOTES_QUOTA` this run has used. What it shares with another costs nothing. */
  readonly quotaUsed: number;
}

const initialUi = (simulation: Simulation): unknown => simulation.ui?.init ?? null;

export const runOf = (
  parts: Pick<Run, "id" | "simulation" | "header" | "history" | "origin">,
): Run => ({
  ...parts,
  credit: "aided",
  forkedAt: 0,
  seating: [],
  ui: initialUi(parts.simulation),
  events: logOf(),
  searchedTo: parts.origin === "opened" ? firstMoment(parts.history) : null,
  faults: logOf(
    sliceOf(parts.history.inputs).flatMap(({ tick, input }, index) =>
      input.type === "fault" ? [{ tick, inputs: index + 1, message: input }] : [],
    ),
  ),
  strays: false,
  task: null,
  progress: logOf(),
  notes: logOf(),
  quotaUsed: 0,
});

/** The controller in a seat, if it has one. */
export const specAt = ({ seating }: Run, seat: number): PageSpec | undefined =>
  seating.find((filled) => filled.seat === seat)?.spec;

export const hasController = (run: Run, seat: number): boolean => specAt(run, seat) !== undefined;

export const runsPanelSource = (run: Run, seat: number): boolean =>
  specAt(run, seat)?.isFromPanel === true;

/** The name of the built-in that can show how seat 0 is played. */
export const demoController = ({ simulation: { seats }, history }: Run): string | undefined => {
  const role = seats?.roles[seats.list(history.head.world)[0]];
  return role && bestBuiltIn(role);
};

export const progressAt = ({ progress }: Run, place: Place): PlacedProgress | undefined =>
  itemAt(progress, countWhile(progress, (each) => !isBefore(place, each)) - 1);

/** Whether the simulation or the task has ended the run by this moment. */
export const isOverAt = (run: Run, moment: Moment): boolean =>
  run.simulation.outcome(moment.world) !== null ||
  (run.task !== null && !!progressAt(run, moment)?.ending);

export const isFinished = (run: Run): boolean => isOverAt(run, run.history.head);

export const hasOtherRules = ({ simulation, header, strays }: Run): boolean =>
  strays || header.rules !== simulation.rules;

/** In a game of turns, what the person's seat is being asked. */
export const personsCall = (run: Run): O.Option<unknown> =>
  run.simulation.seats?.turns === undefined || hasController(run, 0)
    ? O.none
    : O.fromNullable(run.simulation.asks(run.history.head.world, [0]).at(0)?.observation);

type UiNeeds = ReturnType<NonNullable<NonNullable<Simulation["ui"]>["needs"]>>;
const NO_NEEDS = {};

/** What the simulation's `ui` asks of the workbench just now. */
export const needsOf = ({ simulation, ui }: Run): UiNeeds => simulation.ui?.needs?.(ui) ?? NO_NEEDS;

/** What is left of a `ui` after a jump to this run, or to another place in it. */
export const carriedUi = ({ simulation, history }: Run, ui: unknown): unknown => {
  if (simulation.ui?.carryOver) return simulation.ui.carryOver(ui, firstMoment(history).world);
  return simulation.seats?.turns === undefined ? ui : initialUi(simulation);
};

export const isEditing = (run: Run): boolean => needsOf(run).editing === true;

/** The view asks for a best's key each frame, and a scenario can be large. */
const scenarioDigests = new WeakMap<Values, string>();

/** Personal bests are kept for each scenario, whatever the seed. */
export const bestKey = ({ header: { simulation, rules, scenario } }: Run): string => {
  if (!scenarioDigests.has(scenario)) scenarioDigests.set(scenario, digest(scenario));
  return `${simulation}/${rules}/${scenarioDigests.get(scenario)}`;
};

export const branchName = ({ forkedAt, history }: Run): string =>
  `${forkedAt === 0 ? "Original" : `Branch from ${grouped(forkedAt)}`} to ${grouped(history.head.tick)}`;

/** The most ticks to fold between two frames. A World's weight stands for what its tick costs. */
export const ticksPerFrame = ({ weight }: History): number =>
  Math.min(2000, Math.ceil(12_000_000 / weight));

/** A generous guess at the length of an input's line in a recording, with the ticks before it. */
const INPUT_LENGTH = 128;

/** Whether the run's recording is nearly as large as the page could open again. */
export const isFull = ({ keyframes, inputs, weight, head }: History): boolean =>
  head.tick >= MAX_TICKS ||
  (keyframes.length + 2) * weight + inputs.length * INPUT_LENGTH > 0.9 * MAX_PAGE_RECORDING_BYTES;

/**
 * What the user brought from a file of their own, such as a landscape, which a preset leaves alone.
 * A field that is usually null is no such thing: it takes the place of what a preset sets.
 */
export const broughtFields = ({ simulation, header: { scenario } }: Run): Values =>
  Object.fromEntries(
    Object.entries(rowsOf(simulation.fields))
      .filter(([, row]) => row.file !== undefined && row.default !== null)
      .filter(([name, row]) =>
        [{}, ...Object.values(simulation.presets)].every(
          (preset: Values) => firstDifference(scenario[name], preset[name] ?? row.default) !== null,
        ),
      )
      .map(([name]) => [name, scenario[name]]),
  );

const hasFields = ({ simulation, header }: Run, values: Values): boolean =>
  Object.entries(rowsOf(simulation.fields)).every(
    ([name, row]) => firstDifference(header.scenario[name], values[name] ?? row.default) === null,
  );

/** Whether choosing this preset would give the run's scenario. */
export const isPreset = (run: Run, preset: Values): boolean =>
  hasFields(run, { ...broughtFields(run), ...preset });

/** The task's score, or else the first seat's. */
const scoreAtHead = (run: Run): number => {
  const { head } = run.history;
  const progress = progressAt(run, head);
  return (
    (progress && run.task?.scoreAt(progress, head.world)) ??
    run.simulation.seats?.scores(head.world)[0] ??
    0
  );
};

/** What tells a run from others of its simulation and seed. */
export const detailOf = (run: Run): string => {
  const preset = Object.entries(run.simulation.presets).find(([, each]) => hasFields(run, each));
  const first = specAt(run, 0);
  return [
    run.task?.title ?? preset?.[0] ?? "own scenario",
    ...(first || run.task
      ? [`${first?.name ?? "you"}, scoring ${rounded(scoreAtHead(run), 2)}`]
      : []),
    ...(run.forkedAt > 0 ? [`a branch from tick ${grouped(run.forkedAt)}`] : []),
  ].join(" · ");
};

/** A run keeps its controllers' log lines and drawings until it has made this many. */
const NOTES_QUOTA = 500_000;

export const isOverQuota = ({ quotaUsed }: Run): boolean => quotaUsed > NOTES_QUOTA;
