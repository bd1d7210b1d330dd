/** A ghost is another run, which is shown faintly over the present one, tick for tick. */
import type { Body, ViewContext } from "../presentation.js";
import type { Moment } from "../recording/history.js";
import { namesOf } from "../seats.js";
import type { Simulation } from "../simulation.js";
import type { Model } from "./model.js";
import { carriedUi, isEditing, type Run } from "./run.js";

/** In a crowd, only the bodies that are listed first can have paths. */
export const MOST_PATHS = 24;

/** Where the ghost's bodies are at some of the ticks from `from` to `end`. */
export interface Paths {
  readonly from: number;
  readonly end: Moment;
  readonly samples: readonly { readonly tick: number; readonly bodies: readonly Body[] }[];
}

/** The search for the first tick at which a run and the ghost differ. */
export interface Comparison {
  readonly runId: number;
  readonly simulation: Simulation;
  /** Worlds of two scenarios may differ only in a copy of the settings, so their scenes decide. */
  readonly isByScene: boolean;
  /** The two are alike at every tick before this one. */
  readonly nextTick: number;
  readonly ours: Moment;
  readonly theirs: Moment;
  readonly differsAt: number | null;
}

export interface Ghost {
  /** It is folded and drawn by its own `simulation`, which may be older code than the run's. */
  readonly run: Run;
  readonly label: string;
  /** Which of the chooser's options it is. */
  readonly source: string;
  /** A hidden ghost stays in the chooser, and costs nothing. */
  readonly isShown: boolean;
  /** It follows the timeline's cursor, and stays at its head once that has gone past. */
  readonly cursor: Moment;
  readonly paths: Paths | null;
  readonly comparison: Comparison | null;
  /** What is being done in the background, a slice a frame. */
  readonly work: "catchingUp" | "comparing" | null;
}

export type GhostMsg =
  /** The user's choice. With no source, it hides the ghost. */
  | { readonly type: "ghost"; readonly source: string }
  | GhostRead
  /** The browser has a personal best, but not the run that set it. */
  | { readonly type: "bestRunMissing"; readonly source: string }
  | { readonly type: "ghostFailed"; readonly cause: string };

export interface GhostRead extends Pick<Ghost, "run" | "label" | "source"> {
  readonly type: "ghostRead";
  /** Whether to start over on the ghost's map, if the run is on another. */
  readonly bringsMap: boolean;
}

/** How far a path reaches each way from the tick on show. Slow games get at least a few moves. */
export const pathTicks = ({ tickRate }: Simulation): number =>
  Math.min(600, Math.max(8, Math.round(4 * tickRate)));

/** The ghost's own tick while this one is on show. */
export const ghostTickFor = ({ run }: Ghost, tick: number): number =>
  Math.min(tick, run.history.head.tick);

/** The ghost, if it is to be drawn now. One that is still being folded to the cursor is not. */
export const ghostOnShow = ({ ghost, run, timeline }: Model): Ghost | null =>
  ghost?.isShown &&
  !isEditing(run) &&
  ghost.cursor.tick === ghostTickFor(ghost, timeline.cursor.tick)
    ? ghost
    : null;

type Context = ViewContext<unknown, unknown>;

/**
 * A World of a run, with nothing selected and no past. Over the run that is `shown`, it takes that
 * one's names, which decide what is kept secret, and its `ui` if the same code made both.
 */
export const plainContext = (
  run: Run,
  world: unknown,
  camera: Context["camera"],
  shown?: Run,
): Context => ({
  ui: carriedUi(
    run,
    shown?.simulation === run.simulation ? shown.ui : (run.simulation.ui?.init ?? null),
  ),
  camera,
  selection: null,
  names: namesOf(shown?.header.controllers),
  past: [world],
  ahead: world,
});
