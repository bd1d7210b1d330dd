/** What a person does to the simulation itself: its keys, its pointer and its own buttons. */
import * as E from "fp-ts/lib/Either.js";
import { checkIntent, type Intent } from "../../model/intent.js";
import type { Input } from "../../model/message.js";
import { firstMoment } from "../../model/recording/history.js";
import { focusScene, withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { contextOf, isLive } from "../../model/workbench/queries.js";
import { isEditing } from "../../model/workbench/run.js";
import { isPlaying, isReady } from "../../model/workbench/timeline.js";
import { takeOver } from "./branches.js";
import { exportFile } from "./saving.js";
import { recordMessage } from "./live.js";
import { togglePause } from "./pauses.js";
import { pause, resume, stepForward } from "./playback.js";
import { restart, startNewMap } from "./runs.js";
import { tellTimeline } from "./tell.js";

/** A key or the pointer starts a run that is waiting, and does not reach one that is paused. */
export const inputIfPlaying = (model: Model, input: Input): Model => {
  const isRelease =
    (input.type === "key" && !input.down) || (input.type === "pointer" && input.phase !== "down");
  const next = isReady(model.timeline) && !isRelease ? resume(model) : model;
  return isPlaying(next.timeline) ? recordMessage(next, input) : next;
};

/** A click on a simulation's own control resumes the run, or takes over a replay. */
const inputAndResume = (model: Model, input: Input): Model => {
  const live = isLive(model) ? model : takeOver(model);
  if (!isLive(live)) return live;
  const next = recordMessage(resume(live), input);
  return input.type === "act" && isLive(next) ? tellTimeline(next, { type: "hurry" }) : next;
};

/** Passes an event to the simulation's `ui` program, and does what that asks in return. */
export const tellUi = (model: Model, event: unknown): Model => {
  const { simulation, ui: before } = model.run;
  if (simulation.ui === undefined) return model;
  const [shown, first] = [model.timeline.cursor.world, firstMoment(model.run.history).world];
  const [ui, ...intents] = simulation.ui.update(before, event, shown, first);
  const next = { ...model, run: { ...model.run, ui } };
  return intents.reduce(applyIfIntent, isEditing(next.run) ? pause(next) : next);
};

const applyIntent = (model: Model, intent: Intent<unknown>): Model => {
  switch (intent.type) {
    case "ui":
      return tellUi(model, intent.event);
    case "amend":
      return focusScene(restart(model, intent.fields));
    case "save":
      return withCommand(model, { ...intent, type: "download" });
    case "press":
      return SHARED_BUTTONS[intent.button](model);
    case "key":
    case "button":
    case "pointer":
    case "act":
    case "fault":
      return inputAndResume(model, intent);
  }
};

/** All that a simulation's view or `ui` asks for comes through here, so nothing malformed is recorded. */
export const applyIfIntent = (model: Model, value: unknown): Model => {
  const intent = checkIntent(value);
  if (E.isRight(intent)) return applyIntent(model, intent.right);
  const { title } = model.run.simulation;
  return withNotice(
    model,
    `${title} sent a message that was ignored: ${intent.left.message}`,
    "error",
  );
};

const firstSceneAsText = (model: Model): string => {
  const world = firstMoment(model.run.history).world;
  return JSON.stringify(
    model.run.simulation.view(world, { ...contextOf(model), past: [world], ahead: world }),
  );
};

const changeMap = (model: Model): Model => {
  const { simulation, header, task } = model.run;
  const fields = simulation.newMapFields?.(model.timeline.cursor.world);
  const next = startNewMap(
    model,
    simulation,
    task === null ? { ...header.scenario, ...fields } : undefined,
  );
  return next.notice === null && firstSceneAsText(next) === firstSceneAsText(model)
    ? withNotice(next, "This scenario has only one map. Try a preset.")
    : next;
};

/** The buttons that a simulation's own view may press too. */
export const SHARED_BUTTONS = {
  pause: togglePause,
  step: stepForward,
  restart: (model: Model): Model => focusScene(restart(model)),
  newMap: (model: Model): Model => focusScene(changeMap(model)),
  saveScenario: (model: Model): Model => exportFile(model, "scenario"),
};
