import type { Model } from "../../model/workbench/model.js";
import { contextOf, isGameKey } from "../../model/workbench/queries.js";
import { applyIfIntent, inputIfPlaying } from "./intents.js";
import { togglePause, wakeForInput } from "./pauses.js";

/** Applies a key as the simulation's `Handling` asks. Null if that has nothing to say about it. */
export const applyHandledKey = (model: Model, key: string, down: boolean): Model | null => {
  const { simulation } = model.run;
  if (!isGameKey(model, key)) return null;
  if (key === simulation.ownPause?.key) return down ? togglePause(model) : model;
  if (simulation.ownPause !== undefined)
    return inputIfPlaying(down ? wakeForInput(model) : model, { type: "key", key, down });
  if (simulation.keyIntent === undefined) return null;
  const intent = down && simulation.keyIntent(model.timeline.cursor.world, contextOf(model), key);
  return intent ? applyIfIntent(model, intent) : model;
};
