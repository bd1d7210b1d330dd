import { WHOLE_SCENE } from "../../model/workbench/camera.js";
import type { PlayButton } from "../../model/workbench/messages.js";
import { focusScene, withCommand, type Model } from "../../model/workbench/model.js";
import { isLive } from "../../model/workbench/queries.js";
import { hasController } from "../../model/workbench/run.js";
import { shownTick } from "../../model/workbench/timeline.js";
import { branchHere, takeOver } from "./branches.js";
import { SHARED_BUTTONS } from "./intents.js";
import { stageCentre } from "./parts/camera.js";
import { pauseIfPlaying, quit, resume, rewind, seekMark, seekTo } from "./playback.js";
import { withFraming } from "./runs.js";
import { reseat, watchDemo } from "./seats.js";
import { tellCamera, tellTimeline } from "./tell.js";

const ZOOM_STEP = 1.5;

const zoomBy = (model: Model, factor: number): Model =>
  tellCamera(model, { type: "wheel", at: stageCentre(model.camera), factor });

const changeSpeed = (model: Model, by: number): Model =>
  tellTimeline(model, { type: "speed", index: model.timeline.speed + by });

export const PLAY_BUTTONS: Readonly<Record<PlayButton, (model: Model) => Model>> = {
  ...SHARED_BUTTONS,
  back: (model) => seekTo(model, shownTick(model.timeline) - 1),
  toStart: (model) => seekTo(model, 0),
  toEnd: (model) => seekTo(model, Infinity),
  previousMark: (model) => seekMark(model, "previous"),
  nextMark: (model) => seekMark(model, "next"),
  slower: (model) => changeSpeed(model, -1),
  faster: (model) => changeSpeed(model, 1),
  rewind: (model) => focusScene(rewind(model)),
  takeOver: (model) =>
    isLive(model) && !hasController(model.run, 0) ? model : focusScene(takeOver(model)),
  rerun: (model) => resume(branchHere(model)),
  quit,
  watchBuiltIn: (model) => focusScene(watchDemo(model)),
  playYourself: (model) => focusScene(reseat(model, [0], null)),
  zoomIn: (model) => zoomBy(model, ZOOM_STEP),
  zoomOut: (model) => zoomBy(model, 1 / ZOOM_STEP),
  zoomFit: (model) => withFraming(model, WHOLE_SCENE),
  open: (model) => withCommand(pauseIfPlaying(model), { type: "chooseFile" }),
  help: (model) => ({ ...pauseIfPlaying(model), dialog: { type: "help" } }),
  closeDialog: (model) => ({ ...model, dialog: null }),
  closeNotice: (model) => ({ ...model, notice: null }),
  closeEnding: (model) => focusScene(tellTimeline(model, { type: "closeCard" })),
};
