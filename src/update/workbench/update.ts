import { problemOf } from "../../model/problem.js";
import type { Msg } from "../../model/workbench/messages.js";
import { focusScene, withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { isGameKey, tickRateOf } from "../../model/workbench/queries.js";
import { shortcutFor } from "../../model/workbench/shortcuts.js";
import { isReady, PAUSED } from "../../model/workbench/timeline.js";
import { returnToBranch } from "./branches.js";
import { BUTTONS } from "./buttons.js";
import { afterJump, goOnEditing, restoreDrafts } from "./drafts.js";
import { exportFile, openScenario, openSource, showLink } from "./files.js";
import { applyGameKey } from "./game-keys.js";
import { applyTouch } from "./gestures.js";
import { applyIfIntent } from "./intents.js";
import { recordMessage, releaseInputs } from "./live.js";
import { applyHandledKey } from "./handled-keys.js";
import { continueLoading, followAddress, openRecording } from "./loading.js";
import { followCursor } from "./parts/inspector.js";
import { searchForEvents } from "./parts/run.js";
import { startIfEager } from "./pauses.js";
import { pauseIfPlaying, resume, seekTo } from "./playback.js";
import { applyRelaunch } from "./relaunch.js";
import { showIfAwaited, startPreset, visitSimulation } from "./runs.js";
import { applyLaunch, reseat } from "./seats.js";
import { typeIn } from "./settings.js";
import { tellCamera, tellCode, tellInspector, tellStorage, tellTimeline } from "./tell.js";

const onFrame = (model: Model, elapsedMs: number): Model => {
  if (model.dialog?.type === "loading") return continueLoading(model, model.dialog);
  // A seek gets the whole frame.
  const run = model.timeline.playback.type === "seeking" ? model.run : searchForEvents(model.run);
  return tellTimeline({ ...model, run }, { type: "frame", elapsedMs, tickRate: tickRateOf(model) });
};

const onKey = (model: Model, key: string, down: boolean): Model => {
  if (isGameKey(model, key)) return applyGameKey(model, key, down);
  const button = shortcutFor(key);
  if (!down) return model;
  if (button !== undefined) return BUTTONS[button](model);
  return isReady(model.timeline) && key.length === 1 ? resume(model) : model;
};

const listRunsIfShown = (model: Model): Model =>
  model.panel === "runs" ? withCommand(model, { type: "listRuns" }) : model;

const applyMessage = (model: Model, msg: Msg): Model => {
  switch (msg.type) {
    case "played":
      return recordMessage(model, msg.message, msg.notes);
    case "frame":
      return onFrame(model, msg.elapsedMs);
    case "loopFailed":
      return withNotice(pauseIfPlaying(model), `The run is paused: ${msg.text}`, "error");

    case "resized":
    case "wheel":
    case "pan":
      return tellCamera(model, msg);
    case "role":
    case "language":
    case "download":
    case "source":
    case "sourceFile":
    case "starterSource":
      return tellCode(model, msg);
    case "earlierSource":
      return tellCode(tellStorage(model, { type: "pendingDelete", key: null }), msg);
    case "storedElsewhere":
      return tellCode(tellStorage(model, msg), msg);
    case "select":
    case "unfold":
      return tellInspector(model, msg);
    case "newBest":
    case "savedRuns":
    case "savedRun":
    case "unsavedRuns":
    case "pendingDelete":
    case "diskProblem":
      return tellStorage(model, msg);
    case "speed":
      return tellTimeline(model, msg);

    case "intent":
      return applyIfIntent(model, msg.intent);
    case "keyboard":
      return applyHandledKey(model, msg.key, msg.down) ?? onKey(model, msg.key, msg.down);
    case "focusLost":
      return releaseInputs(model);
    case "touch":
      return applyTouch(model, msg);

    case "press":
      return BUTTONS[msg.button](model);
    case "simulation":
      return focusScene(visitSimulation(model, msg.id));
    case "preset":
      return focusScene(startPreset(model, msg.name));
    case "panel":
      return listRunsIfShown({ ...model, panel: msg.panel });
    case "seek":
      return seekTo(model, msg.tick);
    case "branch":
      return returnToBranch(model, msg.id);
    case "draft":
      return typeIn(model, { [msg.field]: msg.text });
    case "seat":
      return reseat(model, msg.seats, msg.spec);
    case "export":
      return exportFile(model, msg.what);

    case "simulationLoaded":
      return showIfAwaited(model, msg.simulation);
    case "launch":
      return goOnEditing(model, applyLaunch(model, msg.simulation, msg.launch));
    case "relaunch":
      return goOnEditing(model, applyRelaunch(model, msg));
    case "address":
      return followAddress(model, msg.fragment);
    case "controllerFile":
      return openSource(model, msg.name, msg.text);
    case "scenarioFile":
      return openScenario(model, msg);
    case "draftsRead":
      return restoreDrafts(model, msg);
    case "recording":
      return openRecording(model, msg);
    case "linkRead":
      return { ...model, dialog: { ...msg, type: "link" } };
    case "linkMade":
      return showLink(model, msg.fragment);
    case "runSaved":
      return listRunsIfShown(model);
    case "notice":
      return { ...model, notice: msg.notice };
  }
};

const withTrails = (model: Model): Model => {
  const { run, timeline, panel } = model;
  const inspector = followCursor(model.inspector, run, timeline.cursor, panel === "inspect");
  return inspector === model.inspector ? model : { ...model, inspector };
};

/** Our simulations never throw, but one in the making may. That must not cost its author the run. */
const stopAfterThrow = (model: Model, thrown: unknown): Model =>
  withNotice(
    {
      ...model,
      run: { ...model.run, searchedTo: null },
      timeline: { ...model.timeline, playback: PAUSED },
      dialog: model.dialog?.type === "loading" ? null : model.dialog,
    },
    `Something went wrong, and the run is paused: ${problemOf(thrown).message}`,
    "error",
  );

export const update = (previous: Model, msg: Msg): Model => {
  const model = previous.commands.length === 0 ? previous : { ...previous, commands: [] };
  try {
    return withTrails(startIfEager(afterJump(model, applyMessage(model, msg))));
  } catch (thrown) {
    return stopAfterThrow(model, thrown);
  }
};
