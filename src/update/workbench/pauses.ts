/** Starting and stopping, for a person who need not know whether it is the clock or the World that stops. */
import { tap } from "../../model/message.js";
import type { Model } from "../../model/workbench/model.js";
import { isMoving, isWorldPaused } from "../../model/workbench/pauses.js";
import { isLive } from "../../model/workbench/queries.js";
import { isPlaying, isReady } from "../../model/workbench/timeline.js";
import { recordMessage } from "./live.js";
import { pause, resume } from "./playback.js";

/** Runs the clock, and leaves the stopping to the World's own pause. */
const withWorldPaused = (model: Model, key: string, paused: boolean): Model => {
  const ticking = resume(model);
  return isWorldPaused(ticking) === paused
    ? ticking
    : tap(key).reduce((next, input) => recordMessage(next, input), ticking);
};

/** Stops what moves, or sets it going. A live World with a pause of its own is stopped by that. */
export const togglePause = (model: Model): Model => {
  const { ownPause } = model.run.simulation;
  if (ownPause !== undefined && isLive(model))
    return withWorldPaused(model, ownPause.key, isMoving(model));
  return isPlaying(model.timeline) ? pause(model) : resume(model);
};

/** A World with a pause of its own takes input while still, whatever it was that stopped the clock. */
export const wakeForInput = (model: Model): Model => {
  const { ownPause } = model.run.simulation;
  const isStopped = isLive(model) && !isPlaying(model.timeline) && !isReady(model.timeline);
  return ownPause !== undefined && isStopped ? withWorldPaused(model, ownPause.key, true) : model;
};

export const startIfEager = (model: Model): Model =>
  model.run.simulation.startsAtOnce && isReady(model.timeline) && model.dialog === null
    ? resume(model)
    : model;
