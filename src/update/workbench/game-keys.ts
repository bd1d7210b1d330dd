/** A simulation's keys drive the first seat, which a person and a controller never share. */
import type { Model } from "../../model/workbench/model.js";
import { isLive } from "../../model/workbench/queries.js";
import { specAt } from "../../model/workbench/run.js";
import { isPlaying, isReady } from "../../model/workbench/timeline.js";
import { takeOver } from "./branches.js";
import { inputIfPlaying } from "./intents.js";
import { reseat } from "./seats.js";

/** A built-in gives up the first seat. A user's script keeps it until they say otherwise. */
const takeSeatFromBuiltIn = (model: Model): Model => {
  const { run, timeline } = model;
  if (specAt(run, 0)?.type !== "builtIn" || !isLive(model)) return model;
  if (isReady(timeline) && run.history.head.tick === 0) return reseat(model, [0], null);
  return isReady(timeline) || isPlaying(timeline) ? takeOver(model) : model;
};

/** Whoever presses a game's key means to drive, except that Space may only mean to start. */
export const applyGameKey = (model: Model, key: string, down: boolean): Model =>
  inputIfPlaying(down && key !== " " ? takeSeatFromBuiltIn(model) : model, {
    type: "key",
    key,
    down,
  });
