/** Each of these passes a message to one part of the model, with what that part needs to know. */
import type { CameraMsg } from "../../model/workbench/camera.js";
import type { InspectorMsg } from "../../model/workbench/inspector.js";
import { withCommand, type Model } from "../../model/workbench/model.js";
import { sceneBounds } from "../../model/workbench/queries.js";
import type { StorageMsg } from "../../model/workbench/storage.js";
import { updateCamera } from "./parts/camera.js";
import { updateInspector } from "./parts/inspector.js";
import { updateStorage } from "./parts/storage.js";
import { updateTimeline, type TimelineMsg } from "./parts/timeline.js";

export const tellTimeline = (model: Model, msg: TimelineMsg): Model => ({
  ...model,
  timeline: updateTimeline(model.timeline, msg, model.run),
});

export const tellCamera = (model: Model, msg: CameraMsg): Model => ({
  ...model,
  camera: updateCamera(model.camera, msg, sceneBounds(model)),
});

export const tellInspector = (model: Model, msg: InspectorMsg): Model => ({
  ...model,
  inspector: updateInspector(model.inspector, msg),
});

export const tellStorage = (model: Model, msg: StorageMsg): Model => {
  const [storage, ...commands] = updateStorage(model.storage, msg);
  return withCommand({ ...model, storage }, ...commands);
};
