/** The workbench's whole update. The page starts with play.ts, and fetches this on demand. */
import type { Msg } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { PLAY_BUTTONS } from "./buttons.js";
import { catchingUp, endCatchUpIfInterrupted, revertSave } from "./catch-up.js";
import { followChallengeLink, leaveChallenge, watchSeed } from "./challenges.js";
import { downloadSource, openSource, runPanelSource, tellCode } from "./code-panel.js";
import { goOnEditing } from "./drafts.js";
import { openScenario } from "./files.js";
import {
  chooseGhost,
  dropFailedGhost,
  keepGhostLevel,
  showReadGhost,
  withdrawBestOffer,
} from "./ghosts.js";
import { openHandIn } from "./hand-in.js";
import { applyStep, stepFor, withoutCommands, type Buttons, type Handlers } from "./handlers.js";
import { continueLoading, openRecording, recompute, tryLink, watchLink } from "./loading.js";
import { PLAY_HANDLERS } from "./play.js";
import { pauseIfPlaying } from "./playback.js";
import { applyRelaunch } from "./relaunch.js";
import {
  addScore,
  failScoring,
  handIn,
  scoreChallenge,
  scoreLadder,
  stopScoring,
} from "./scoring.js";
import { reseat } from "./seats.js";
import { applySettings, discardSettings, restoreDrafts, saveSettings, typeIn } from "./settings.js";
import { changeClip, copyLink, exportPicture, requestLink, showLink } from "./sharing.js";
import { tellInspector, tellStorage } from "./tell.js";

const NOT_THE_PROGRAM =
  "This file does not hold your program. Download, in the Code panel, gives that.";

const HANDLERS: Handlers = {
  ...PLAY_HANDLERS,
  onDemandSettled: (model) => model,
  frame: (model, msg) =>
    model.dialog?.type === "loading"
      ? continueLoading(model, model.dialog)
      : PLAY_HANDLERS.frame(model, msg),

  played: (model, msg) =>
    model.catchUp === null
      ? PLAY_HANDLERS.played(model, msg)
      : catchingUp(model, model.catchUp, (each) => PLAY_HANDLERS.played(each, msg)),
  loopFailed: (model, msg) =>
    model.catchUp === null
      ? PLAY_HANDLERS.loopFailed(model, msg)
      : revertSave(model, model.catchUp.before, msg.text),

  export: (model, msg) => {
    const next = PLAY_HANDLERS.export(model, msg);
    return model.code.challenge && next.notice === model.notice
      ? withNotice(next, NOT_THE_PROGRAM)
      : next;
  },

  role: tellCode,
  language: tellCode,
  download: tellCode,
  source: tellCode,
  sourceFile: tellCode,
  starterSource: tellCode,
  earlierSource: (model, msg) =>
    tellCode(tellStorage(model, { type: "pendingDelete", key: null }), msg),
  seat: (model, { seats, spec }) => reseat(model, seats, spec),
  unfold: tellInspector,
  draft: (model, { field, text }) => typeIn(model, { [field]: text }),
  draftsRead: restoreDrafts,
  newBest: tellStorage,
  newScores: tellStorage,
  savedRuns: tellStorage,
  savedRun: tellStorage,
  pendingDelete: tellStorage,

  relaunch: (model, msg) => goOnEditing(model, applyRelaunch(model, msg)),
  controllerFile: (model, { name, text }) => openSource(model, name, text),
  handInFile: (model, { name, files }) => openHandIn(model, name, files),
  scenarioFile: openScenario,
  recording: openRecording,
  linkRead: (model, msg) => ({ ...model, dialog: { ...msg, type: "link" } }),
  linkMade: (model, { fragment }) => showLink(model, fragment),
  picture: (model, { format }) => exportPicture(model, format),
  clipTyped: (model, { end, text }) => changeClip(model, { [end]: text }),
  clipProgress: (model, { progress }) => changeClip(model, { progress }),

  ladderRead: (model, { ladder }) => ({ ...model, challenges: { ...model.challenges, ladder } }),
  challenge: (model, { challenge, seed }) => followChallengeLink(model, challenge, seed),
  watchSeed: (model, { seed }) => watchSeed(model, seed),
  seedScored: (model, { job, score }) => addScore(model, job, score),
  scoringFailed: (model, { cause }) => failScoring(model, cause),

  ghost: (model, { source }) => chooseGhost(model, source),
  ghostRead: showReadGhost,
  bestRunMissing: (model, { source }) => withdrawBestOffer(model, source),
  ghostFailed: (model, { cause }) => dropFailedGhost(model, cause),
};

const BUTTONS: Buttons = {
  ...PLAY_BUTTONS,
  recompute,
  share: requestLink,
  copyLink,
  makeClip: (model) => changeClip({ ...model, notice: null }, { progress: 0 }),
  cancelClip: (model) => changeClip(model, { progress: null }),
  openGhost: (model) => withCommand(pauseIfPlaying(model), { type: "chooseFile", asGhost: true }),
  watchLink,
  tryLink,
  applySettings,
  saveSettings,
  discardSettings,
  runCode: runPanelSource,
  downloadCode: downloadSource,
  challenges: (model) => ({ ...pauseIfPlaying(model), dialog: { type: "challenges" } }),
  leaveChallenge,
  scoreChallenge,
  scoreLadder,
  stopScoring,
  handIn,
};

const applyMessage = (model: Model, msg: Msg): Model =>
  keepGhostLevel(
    model,
    endCatchUpIfInterrupted(applyStep(model, stepFor(HANDLERS, BUTTONS, msg))),
    msg.type,
  );

/** The messages that were waiting for this code go first. */
export const update = (previous: Model, msg: Msg): Model => {
  const model = withoutCommands(previous);
  return model.backlog.length === 0
    ? applyMessage(model, msg)
    : [...model.backlog, msg].reduce(applyMessage, { ...model, backlog: [] });
};
