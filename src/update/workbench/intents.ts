/** What a person does to the simulation itself: its keys, its pointer and its own buttons. */
import type { Input } from "../../model/message.js";
import type { Intent } from "../../model/presentation.js";
import { firstMoment } from "../../model/recording/history.js";
import { commanding, noticing, type Model } from "../../model/workbench/model.js";
import { contextOf, isLive, needsOf } from "../../model/workbench/queries.js";
import { takenOver } from "./branches.js";
import { played } from "./live.js";
import { focused, onNewMap, restarted } from "./runs.js";
import { paused, resumed, steppedOn } from "./timeline.js";

/** A key or the pointer. The first starts the clock. None reaches the World during a pause. */
export const offered = (model: Model, input: Input): Model => {
  const isRelease =
    (input.type === "key" && !input.down) || (input.type === "pointer" && input.phase !== "down");
  const next = model.mode === "ready" && !isRelease ? resumed(model) : model;
  return next.mode === "playing" ? played(next, input) : next;
};

/** A click on one of the simulation's own controls is meant, so it resumes, or takes over. */
const insisted = (model: Model, input: Input): Model => {
  const live = isLive(model) ? model : takenOver(model);
  if (!isLive(live)) return live;
  const next = played(resumed(live), input);
  return input.type === "act" && isLive(next) ? { ...next, due: 1 } : next;
};

export const toldUi = (model: Model, event: unknown): Model => {
  const [ui, ...intents] = model.run.simulation.ui?.update(model.ui, event, model.cursor.world) ?? [
    model.ui,
  ];
  const next = { ...model, ui };
  return intents.reduce(intended, needsOf(next).editing ? paused(next) : next);
};

export const intended = (model: Model, intent: Intent<unknown>): Model => {
  switch (intent.type) {
    case "ui":
      return toldUi(model, intent.event);
    case "amend":
      return focused(restarted(model, intent.fields));
    case "save":
      return commanding(model, { ...intent, type: "download" });
    case "press":
      return PRESSES[intent.button](model);
    default:
      return insisted(model, intent);
  }
};

const sceneOf = (model: Model): string => {
  const world = firstMoment(model.run.history).world;
  return JSON.stringify(
    model.run.simulation.view(world, { ...contextOf(model), past: [world], ahead: world }),
  );
};

const onAnotherMap = (model: Model): Model => {
  const next = onNewMap(model, model.run.simulation, model.run.header.scenario);
  return next.notice === null && sceneOf(next) === sceneOf(model)
    ? noticing(next, "The seed is new, but this scenario has only one map. Try a preset.")
    : next;
};

/** The buttons that a simulation's own view may press too. */
export const PRESSES = {
  pause: (model: Model): Model => (model.mode === "playing" ? paused(model) : resumed(model)),
  step: steppedOn,
  restart: (model: Model): Model => focused(restarted(model)),
  newMap: (model: Model): Model => focused(onAnotherMap(model)),
};
