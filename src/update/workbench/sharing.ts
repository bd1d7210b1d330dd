/** What the Share dialog gives: a link, a picture or a clip. */
import { usualClip, type Clip } from "../../model/workbench/clip.js";
import type { PictureFormat } from "../../model/workbench/messages.js";
import { withCommand, type Model } from "../../model/workbench/model.js";
import { fileStem } from "../../model/workbench/run-file.js";
import { pauseIfPlaying } from "./playback.js";
import { withShownRun } from "./saving.js";

export const requestLink = (model: Model): Model => {
  const paused = pauseIfPlaying(model);
  return withShownRun(paused, (run) => withCommand(paused, { type: "makeLink", run }));
};

export const showLink = (model: Model, fragment: string | null): Model => ({
  ...model,
  notice: null,
  dialog: {
    type: "share",
    link: fragment && model.setup.address + fragment,
    clip: usualClip(model),
  },
});

export const copyLink = (model: Model): Model =>
  model.dialog?.type === "share" && model.dialog.link !== null
    ? withCommand(model, { type: "copy", text: model.dialog.link })
    : model;

export const exportPicture = (model: Model, format: PictureFormat): Model => {
  const name = `${fileStem(model.run)}-tick-${model.timeline.cursor.tick}.${format}`;
  return withCommand(model, { type: "downloadPicture", name, format, model });
};

export const changeClip = (model: Model, change: Partial<Clip>): Model =>
  model.dialog?.type === "share"
    ? { ...model, dialog: { ...model.dialog, clip: { ...model.dialog.clip, ...change } } }
    : model;
