/** The part of `update` that is in the page's first load: all that playing and saving need. */
import type { Msg } from "../../model/workbench/messages.js";
import { focusScene, withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { isGameKey, tickRateOf } from "../../model/workbench/queries.js";
import { shortcutFor } from "../../model/workbench/shortcuts.js";
import { withChanges, type StoredElsewhere } from "../../model/workbench/storage.js";
import { isReady } from "../../model/workbench/timeline.js";
import { followAddress } from "./address.js";
import { returnToBranch } from "./branches.js";
import { PLAY_BUTTONS } from "./buttons.js";
import { goOnEditing } from "./drafts.js";
import { applyGameKey } from "./game-keys.js";
import { applyTouch } from "./gestures.js";
import { applyHandledKey } from "./handled-keys.js";
import { applyStep, stepFor, withoutCommands, type Handlers } from "./handlers.js";
import { applyIfIntent } from "./intents.js";
import { recordMessage, releaseInputs } from "./live.js";
import { searchForEvents } from "./parts/run.js";
import { pauseIfPlaying, resume, seekTo } from "./playback.js";
import { showIfAwaited, startPreset, visitSimulation } from "./runs.js";
import { exportFile } from "./saving.js";
import { applyLaunch } from "./seats.js";
import { tellCamera, tellInspector, tellStorage, tellTimeline } from "./tell.js";

const onFrame = (model: Model, elapsedMs: number): Model => {
  // A seek gets the whole frame.
  const run = model.timeline.playback.type === "seeking" ? model.run : searchForEvents(model.run);
  return tellTimeline({ ...model, run }, { type: "frame", elapsedMs, tickRate: tickRateOf(model) });
};

const onKey = (model: Model, key: string, down: boolean): Model => {
  if (isGameKey(model, key)) return applyGameKey(model, key, down);
  const button = shortcutFor(key);
  if (!down) return model;
  if (button !== undefined) return PLAY_BUTTONS[button](model);
  return isReady(model.timeline) && key.length === 1 ? resume(model) : model;
};

const listRunsIfShown = (model: Model): Model =>
  model.panel === "runs" ? withCommand(model, { type: "listRuns" }) : model;

const followOtherTab = (model: Model, msg: StoredElsewhere): Model => ({
  ...tellStorage(model, msg),
  code: { ...model.code, sources: withChanges(model.code.sources, msg.changes.sources) },
});

/** A message that play can do without belongs in update.ts, where it costs the first load nothing. */
export const PLAY_HANDLERS = {
  played: (model, { message, notes }) => recordMessage(model, message, notes),
  frame: (model, { elapsedMs }) => onFrame(model, elapsedMs),
  loopFailed: (model, { text }) =>
    withNotice(pauseIfPlaying(model), `The run is paused: ${text}`, "error"),

  intent: (model, { intent }) => applyIfIntent(model, intent),
  keyboard: (model, { key, down }) => applyHandledKey(model, key, down) ?? onKey(model, key, down),
  focusLost: releaseInputs,
  touch: applyTouch,
  resized: tellCamera,
  wheel: tellCamera,
  pan: tellCamera,

  simulation: (model, { id }) => focusScene(visitSimulation(model, id)),
  preset: (model, { name }) => focusScene(startPreset(model, name)),
  panel: (model, { panel }) => listRunsIfShown({ ...model, panel }),
  select: tellInspector,
  speed: tellTimeline,
  seek: (model, { tick }) => seekTo(model, tick),
  branch: (model, { id }) => returnToBranch(model, id),
  export: (model, { what }) => exportFile(model, what),

  simulationLoaded: (model, { simulation }) => showIfAwaited(model, simulation),
  launch: (model, { simulation, launch }) =>
    goOnEditing(model, applyLaunch(model, simulation, launch)),
  address: (model, { fragment }) => followAddress(model, fragment),
  storedElsewhere: followOtherTab,
  unsavedRuns: tellStorage,
  diskProblem: tellStorage,
  runSaved: listRunsIfShown,
  notice: (model, { notice }) => ({ ...model, notice }),
} satisfies Partial<Handlers>;

const playStep = (msg: Msg) => stepFor(PLAY_HANDLERS, PLAY_BUTTONS, msg);

/**
 * Stands in for `update` until that has been fetched. A message that it has no handler for waits in
 * the backlog, and so do all those after it. If the fetch fails, those that can go on do so.
 */
export const updateForPlay = (previous: Model, msg: Msg): Model => {
  const model = withoutCommands(previous);
  if (msg.type === "onDemandSettled")
    return model.backlog.map(playStep).reduce(applyStep, { ...model, backlog: [] });
  const step = playStep(msg);
  return step === undefined || model.backlog.length > 0
    ? { ...model, backlog: [...model.backlog, msg] }
    : applyStep(model, step);
};
