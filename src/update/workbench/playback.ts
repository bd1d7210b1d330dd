/** Pausing, resuming, stepping and seeking, with what each means for the run. */
import * as O from "fp-ts/lib/Option.js";
import { markAfter, markBefore } from "../../model/workbench/marks.js";
import { withCommand, type Model } from "../../model/workbench/model.js";
import { isAtHead, isLive, tickRateOf } from "../../model/workbench/queries.js";
import { isEditing, isFinished, personsCall } from "../../model/workbench/run.js";
import { isPlaying, modeOf, shownTick, ticksDue } from "../../model/workbench/timeline.js";
import { branchHere } from "./branches.js";
import { releaseInputs } from "./live.js";
import { tellTimeline } from "./tell.js";

const REWIND_SECONDS = 5;

export const pause = (model: Model): Model =>
  modeOf(model.timeline) === "paused" && ticksDue(model.timeline) === 0
    ? model
    : tellTimeline(releaseInputs(model), { type: "pause" });

/** Stops the clock for something that hides the scene. A run that is still waiting goes on waiting. */
export const pauseIfPlaying = (model: Model): Model =>
  isPlaying(model.timeline) ? pause(model) : model;

export const seekTo = (model: Model, tick: number): Model =>
  tellTimeline(pause(model), { type: "seek", tick });

export const rewind = (model: Model): Model =>
  seekTo(model, shownTick(model.timeline) - Math.ceil(REWIND_SECONDS * tickRateOf(model)));

export const seekMark = (model: Model, way: "previous" | "next"): Model => {
  const tick = (way === "next" ? markAfter : markBefore)(model.run, shownTick(model.timeline));
  return tick === null ? model : seekTo(model, tick);
};

/** At the end of an opened run there is nothing left to watch, so going on makes a branch. */
const branchIfAtOpenedEnd = (model: Model): Model =>
  isAtHead(model) && model.run.origin === "opened" ? branchHere(model) : model;

/** A run that is over is played again from its start. */
export const resume = (model: Model): Model => {
  if (isEditing(model.run)) return model;
  const next =
    isAtHead(model) && isFinished(model.run) ? seekTo(model, 0) : branchIfAtOpenedEnd(model);
  return isLive(next) || !isAtHead(next) ? tellTimeline(next, { type: "play" }) : next;
};

export const stepForward = (model: Model): Model => {
  if (!isAtHead(model)) return seekTo(model, shownTick(model.timeline) + 1);
  if (isEditing(model.run)) return model;
  const next = branchIfAtOpenedEnd(model);
  const canStep = isLive(next) && O.isNone(personsCall(next.run));
  return canStep ? tellTimeline(releaseInputs(next), { type: "step" }) : next;
};

export const quit = (model: Model): Model => {
  if (!isAtHead(model)) return model;
  const ended = tellTimeline(pause(model), { type: "quit" });
  return withCommand(ended, { type: "ended", world: ended.timeline.cursor.world });
};
