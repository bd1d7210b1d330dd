/** What follows from the model. The update, the view and the effects all ask here. */
import * as O from "fp-ts/lib/Option.js";
import { digest } from "../digest.js";
import type { ViewContext } from "../presentation.js";
import { beforeNextTick, isBefore } from "../recording/history.js";
import { namesOf } from "../seats.js";
import { lensOf, type Lens } from "./camera.js";
import type { Model } from "./model.js";
import type { Run } from "./run.js";

export const isAtHead = ({ cursor, seeking, run }: Model): boolean =>
  seeking === null && !isBefore(cursor, run.history.head);

/** The tick that is shown, or is about to be. */
export const shownTick = ({ cursor, seeking }: Model): number => seeking?.tick ?? cursor.tick;

export const isFinished = ({ simulation, history }: Run): boolean =>
  simulation.outcome(history.head.world) !== null;

export const hasOtherRules = ({ simulation, header }: Run): boolean =>
  header.rules !== simulation.rules;

/** Whether the next message would be added to the run, as opposed to read from it. */
export const isLive = (model: Model): boolean =>
  model.run.origin === "live" && isAtHead(model) && !isFinished(model.run);

export const needsOf = ({ run, ui }: Model): ReturnType<Needs> =>
  run.simulation.ui?.needs?.(ui) ?? NO_NEEDS;

type Needs = NonNullable<NonNullable<Run["simulation"]["ui"]>["needs"]>;
const NO_NEEDS = {};

/** In a game of turns, what the person's seat is being asked. */
export const personsCall = ({ simulation, specs, history }: Run): O.Option<unknown> => {
  const { seats } = simulation;
  return seats?.turns === undefined || specs.has(0)
    ? O.none
    : O.fromNullable(simulation.asks(history.head.world, [0]).at(0)?.observation);
};

/**
 * Whether controllers are asked before their tick is due: for a view that shows their next moves,
 * and in a game of turns so that the person's first move is ready to be made.
 */
export const asksAhead = (model: Model): boolean => {
  const { simulation, specs } = model.run;
  const awaitsPerson = simulation.seats?.turns !== undefined && !specs.has(0);
  return needsOf(model).ahead === true || (awaitsPerson && model.mode === "ready");
};

const wantsAnswersAhead = (model: Model): boolean => {
  const { simulation, specs, history } = model.run;
  return asksAhead(model) && simulation.asks(history.head.world, [...specs.keys()]).length > 0;
};

/** Whether the seat loop has anything to do. */
export const isLoopOpen = (model: Model): boolean =>
  isLive(model) &&
  O.isNone(personsCall(model.run)) &&
  (model.mode === "playing" || model.due >= 1 || wantsAnswersAhead(model));

/** While this is false, the page runs no timer at all. */
export const needsClock = (model: Model): boolean =>
  model.seeking !== null ||
  model.loading !== null ||
  model.run.marking !== null ||
  (model.mode === "playing" && !isAtHead(model)) ||
  isLoopOpen(model);

export const tickRateOf = ({ tickRate, run }: Model): number => tickRate ?? run.simulation.tickRate;

export const lensFor = ({ run, cursor, camera, stage }: Model): Lens =>
  lensOf(camera, run.simulation.bounds(cursor.world), stage);

export const contextOf = (model: Model): ViewContext<unknown, unknown> => {
  const { run, cursor, ui, selection, past } = model;
  const ahead = needsOf(model).ahead ? beforeNextTick(run.simulation, run.history, cursor) : cursor;
  return {
    ui,
    camera: lensFor(model),
    selection,
    names: namesOf(run.header.controllers),
    past: past?.samples ?? [cursor.world],
    ahead: ahead.world,
  };
};

/** Personal bests are kept for each scenario, whatever the seed. */
export const bestKey = ({ header }: Run): string =>
  `${header.simulation}/${header.rules}/${digest(header.scenario)}`;

/** Whether the simulation itself uses this key. */
export const isGameKey = ({ run }: Model, key: string): boolean =>
  run.simulation.controls.some(({ keys }) => keys.includes(key));
