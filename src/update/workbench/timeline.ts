/** Moving through time: the clock, pausing, stepping and seeking. */
import * as O from "fp-ts/lib/Option.js";
import { countWhile, itemAt } from "../../model/log.js";
import { clamp } from "../../model/maths.js";
import { foldTo, type Moment } from "../../model/recording/history.js";
import { commanding, SPEEDS, type Model } from "../../model/workbench/model.js";
import {
  isAtHead,
  isFinished,
  isLive,
  needsOf,
  personsCall,
  shownTick,
  tickRateOf,
} from "../../model/workbench/queries.js";
import { sliceOfTicks } from "../../model/workbench/run.js";
import { released } from "./live.js";
import { branched } from "./branches.js";

/** A longer gap between frames is a stall or a hidden tab, and is not made up for. */
const LONGEST_FRAME_MS = 100;
/** A frame that comes a hair early still gets its tick, or play at the display's rate would judder. */
const JITTER = 0.1;
const REWIND_SECONDS = 3;

export const paused = (model: Model): Model =>
  model.mode === "paused" && model.due === 0
    ? model
    : { ...released(model), mode: "paused", due: 0 };

/** Stops the clock for something that hides the scene. A run that is still waiting goes on waiting. */
export const interrupted = (model: Model): Model =>
  model.mode === "playing" ? paused(model) : model;

/** Folds towards a tick, for at most one frame's worth. */
const approach = (model: Model, tick: number, from: Moment): Model => {
  const { simulation, history } = model.run;
  if (tick >= history.head.tick && history.head.tick > 0)
    return { ...model, cursor: history.head, seeking: null };
  const reached = foldTo(simulation, history, from, tick, sliceOfTicks(history));
  return reached.tick === tick
    ? { ...model, cursor: reached, seeking: null }
    : { ...model, seeking: { tick, reached } };
};

export const sought = (model: Model, tick: number): Model => {
  const still = paused(model);
  const target = clamp(Math.round(tick), 0, still.run.history.head.tick);
  return target === 0 && still.run.history.head.tick === 0
    ? still
    : approach(still, target, still.seeking?.reached ?? still.cursor);
};

export const rewound = (model: Model): Model =>
  sought(model, shownTick(model) - Math.ceil(REWIND_SECONDS * tickRateOf(model)));

export const soughtMark = (model: Model, way: 1 | -1): Model => {
  const [{ marks }, now] = [model.run, shownTick(model)];
  const passed = countWhile(marks, ({ tick }) => (way === 1 ? tick <= now : tick < now));
  const mark = itemAt(marks, way === 1 ? passed : passed - 1);
  return mark === undefined ? model : sought(model, mark.tick);
};

/** At the end of an opened run there is nothing left to watch, so going on makes a branch. */
const goingOn = (model: Model): Model =>
  isAtHead(model) && model.run.origin === "opened" ? branched(model) : model;

export const resumed = (model: Model): Model => {
  if (needsOf(model).editing) return model;
  const next = isAtHead(model) && isFinished(model.run) ? sought(model, 0) : goingOn(model);
  return isLive(next) || !isAtHead(next) ? { ...next, mode: "playing" } : next;
};

export const steppedOn = (model: Model): Model => {
  if (!isAtHead(model)) return sought(model, shownTick(model) + 1);
  if (needsOf(model).editing) return model;
  const next = goingOn(model);
  const canStep = isLive(next) && O.isNone(personsCall(next.run));
  const waiting = next.mode === "paused" ? next.due : 0;
  return canStep ? { ...paused(next), due: waiting + 1 } : next;
};

export const quit = (model: Model): Model => {
  if (!isAtHead(model)) return model;
  const ended: Model = { ...paused(model), mode: "ended", ending: { isBest: false } };
  return commanding(ended, { type: "ended", world: ended.cursor.world });
};

export const atSpeed = (model: Model, index: number): Model => ({
  ...model,
  speed: clamp(index, 0, SPEEDS.length - 1),
  due: 0,
});

/** Shows what has already happened. It stops at the head, where the player would be caught out. */
const playedBack = (model: Model): Model => {
  const ticks = Math.min(Math.floor(model.due + JITTER), sliceOfTicks(model.run.history));
  if (ticks === 0) return model;
  const next = approach(
    { ...model, due: model.due - ticks },
    model.cursor.tick + ticks,
    model.cursor,
  );
  return isAtHead(next) ? { ...next, mode: "paused", due: 0 } : next;
};

/** Whether the seat loop should make another tick. */
export const isTickDue = ({ due }: Model): boolean => due + JITTER >= 1;

/** Time passes. The ticks that it is worth come due, whatever the display's rate. */
export const afterFrame = (model: Model, elapsedMs: number): Model => {
  if (model.seeking !== null) return approach(model, model.seeking.tick, model.seeking.reached);
  if (model.mode !== "playing") return model;
  const perMs = (tickRateOf(model) * SPEEDS[model.speed]) / 1000;
  const backlog = 1 + perMs * LONGEST_FRAME_MS;
  const earned = perMs === Infinity ? Infinity : perMs * Math.min(elapsedMs, LONGEST_FRAME_MS);
  const next = { ...model, due: Math.min(model.due + earned, backlog) };
  return isAtHead(next) ? next : playedBack(next);
};
