/** What follows from several parts of the model. The update, the view and the effects all ask here. */
import * as O from "fp-ts/lib/Option.js";
import type { Box } from "../maths.js";
import type { ViewContext } from "../presentation.js";
import { beforeNextTick, isBefore } from "../recording/history.js";
import { namesOf } from "../seats.js";
import type { Simulation } from "../simulation.js";
import { lensOf, type Lens } from "./camera.js";
import type { Model } from "./model.js";
import { hasController, isFinished, needsOf, personsCall, type Run } from "./run.js";
import { shortcutFor } from "./shortcuts.js";
import { isPlaying, isReady, ticksDue } from "./timeline.js";

/** The run that a simulation has on show, or had when it was left. */
export const lastRunOf = ({ run, suspended }: Model, { id }: Simulation): Run | undefined =>
  run.simulation.id === id ? run : suspended.get(id)?.run;

export const isAtHead = ({ timeline, run }: Pick<Model, "timeline" | "run">): boolean =>
  timeline.playback.type !== "seeking" && !isBefore(timeline.cursor, run.history.head);

/** Whether the next message would be added to the run, as opposed to read from it. */
export const isLive = (model: Model): boolean =>
  model.run.origin === "live" && isAtHead(model) && !isFinished(model.run);

/**
 * Whether controllers are asked before their tick is due: for a view that shows their next moves,
 * and in a game of turns so that the person's first move is ready to be made.
 */
export const asksAhead = ({ run, timeline }: Model): boolean => {
  const awaitsPerson = run.simulation.seats?.turns !== undefined && !hasController(run, 0);
  return needsOf(run).ahead === true || (awaitsPerson && isReady(timeline));
};

const wantsAnswersAhead = (model: Model): boolean => {
  if (!asksAhead(model)) return false;
  const { simulation, seating, history } = model.run;
  const seats = seating.map(({ seat }) => seat);
  return simulation.asks(history.head.world, seats).length > 0;
};

/** Whether the seat loop has anything to do. */
export const isLoopOpen = (model: Model): boolean =>
  model.backlog.length === 0 &&
  isLive(model) &&
  O.isNone(personsCall(model.run)) &&
  (isPlaying(model.timeline) || ticksDue(model.timeline) >= 1 || wantsAnswersAhead(model));

/** While this is false, the page runs no timer at all. */
export const needsClock = (model: Model): boolean =>
  model.backlog.length === 0 &&
  (model.timeline.playback.type === "seeking" ||
    model.dialog?.type === "loading" ||
    model.run.searchedTo !== null ||
    !!model.ghost?.work ||
    (isPlaying(model.timeline) && !isAtHead(model)) ||
    isLoopOpen(model));

export const tickRateOf = ({ setup, run }: Model): number =>
  setup.tickRate ?? run.simulation.tickRate;

export const sceneBounds = ({ run, timeline }: Model): Box =>
  run.simulation.bounds(timeline.cursor.world);

export const lensFor = (model: Model): Lens => lensOf(model.camera, sceneBounds(model));

/** The role of each seat. */
export const rolesOf = ({ run, timeline }: Model): readonly string[] =>
  run.simulation.seats?.list(timeline.cursor.world) ?? [];

export const contextOf = (model: Model): ViewContext<unknown, unknown> => {
  const { run, inspector } = model;
  const { cursor } = model.timeline;
  const ahead = needsOf(run).ahead ? beforeNextTick(run.simulation, run.history, cursor) : cursor;
  return {
    ui: run.ui,
    camera: lensFor(model),
    selection: inspector.selection,
    names: namesOf(run.header.controllers),
    past: inspector.past?.samples ?? [cursor.world],
    ahead: ahead.world,
  };
};

/** The keys steer the first role, so they are of no use in a task for another. */
export const controlsOf = ({ run: { simulation, task } }: Model): Simulation["controls"] =>
  task && task.role !== Object.keys(simulation.seats?.roles ?? {})[0] ? [] : simulation.controls;

export const goalOf = ({ run, timeline }: Model): string =>
  run.task?.goal ?? run.simulation.goal(timeline.cursor.world);

/** Lower-case letters, digits and the like. The browser keeps Tab, F5 and their kin. */
const ORDINARY_KEY = /^(\P{Lu}|Arrow\w+|Enter|Backspace|Escape)$/u;

/** Whether the simulation itself uses this key. */
export const isGameKey = ({ run: { simulation } }: Model, key: string): boolean =>
  simulation.controls.some(({ keys }) => keys.includes(key)) ||
  (!!simulation.takesAnyKey && ORDINARY_KEY.test(key) && shortcutFor(key) === undefined);
