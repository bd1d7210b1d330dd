import { WHOLE_SCENE } from "../../model/workbench/camera.js";
import type { Button } from "../../model/workbench/messages.js";
import { commanding, type Model } from "../../model/workbench/model.js";
import { isLive, shownTick } from "../../model/workbench/queries.js";
import { earlierKey, fileNameKey } from "../../model/workbench/seating.js";
import { branched, takenOver } from "./branches.js";
import { overwritten, reseated, runningCode, watchingBuiltIn } from "./code.js";
import { sharing } from "./files.js";
import { looked, stageCentre } from "./gestures.js";
import { PRESSES } from "./intents.js";
import { recomputed, watchedLink } from "./loading.js";
import { focused, started } from "./runs.js";
import { applied } from "./settings.js";
import { atSpeed, interrupted, quit, resumed, rewound, sought, soughtMark } from "./timeline.js";

const ZOOM_STEP = 1.5;

const zoomed = (model: Model, factor: number): Model =>
  looked(model, stageCentre(model), stageCentre(model), factor);

/** What each of the workbench's buttons does. */
export const BUTTONS: Readonly<Record<Button, (model: Model) => Model>> = {
  ...PRESSES,
  back: (model) => sought(model, shownTick(model) - 1),
  toStart: (model) => sought(model, 0),
  toEnd: (model) => sought(model, Infinity),
  previousMark: (model) => soughtMark(model, -1),
  nextMark: (model) => soughtMark(model, 1),
  slower: (model) => atSpeed(model, model.speed - 1),
  faster: (model) => atSpeed(model, model.speed + 1),
  rewind: (model) => focused(rewound(model)),
  takeOver: (model) =>
    isLive(model) && !model.run.specs.has(0) ? model : focused(takenOver(model)),
  rerun: (model) => resumed(branched(model)),
  recompute: recomputed,
  quit,
  watchBuiltIn: (model) => focused(watchingBuiltIn(model)),
  playYourself: (model) => focused(reseated(model, [0], "")),
  zoomIn: (model) => zoomed(model, ZOOM_STEP),
  zoomOut: (model) => zoomed(model, 1 / ZOOM_STEP),
  zoomFit: (model) => ({ ...model, camera: WHOLE_SCENE }),
  open: (model) => commanding(interrupted(model), { type: "chooseFile" }),
  share: sharing,
  help: (model) => ({
    ...interrupted(model),
    dialog: { type: "help" },
  }),
  closeDialog: (model) => ({ ...model, dialog: null, loading: null }),
  closeNotice: (model) => ({ ...model, notice: null }),
  closeEnding: (model) => focused({ ...model, ending: null }),
  copyLink: (model) =>
    model.dialog?.type === "share" && model.dialog.link !== null
      ? commanding(model, { type: "copy", text: model.dialog.link })
      : model,
  watchLink: (model) =>
    model.dialog?.type === "link"
      ? watchedLink(model, model.dialog.simulation, model.dialog.link)
      : model,
  tryLink: (model) =>
    model.dialog?.type === "link"
      ? started({ ...model, dialog: null }, model.dialog.simulation, model.dialog.link)
      : model,
  applySettings: applied,
  runCode: runningCode,
  resetCode: (model) => overwritten(model),
  earlierCode: (model) => {
    const { sources } = model.shelves;
    return overwritten(model, sources[earlierKey(model)], sources[fileNameKey(earlierKey(model))]);
  },
};
