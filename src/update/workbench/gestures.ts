/** The pointer on the stage: panning, pinching, selecting, or handing it to the simulation. */
import { distance, unsigned, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";
import { inScene, type Finger } from "../../model/workbench/camera.js";
import type { Touch } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { isLive, lensFor, sceneBounds } from "../../model/workbench/queries.js";
import { isEditing } from "../../model/workbench/run.js";
import { isPlaying, isReady } from "../../model/workbench/timeline.js";
import { inputIfPlaying, tellUi } from "./intents.js";
import { moveCamera } from "./parts/camera.js";
import { resume } from "./playback.js";
import { tellInspector } from "./tell.js";

/** In pixels: how far a click may wander, and how far it may miss a body. */
const CLICK_SLOP = 5;
const REACH = 8;

const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

const withFingers = (model: Model, fingers: readonly Finger[]): Model => ({
  ...model,
  camera: { ...model.camera, fingers },
});

const dragScene = (model: Model, from: Point, to: Point, factor: number): Model => ({
  ...model,
  camera: moveCamera(model.camera, sceneBounds(model), { from, to, factor }),
});

const selectAt = (model: Model, pixel: Point): Model =>
  tellInspector(model, { type: "select", id: bodyAt(model, pixel) });

const bodyAt = (model: Model, pixel: Point): number | null => {
  const lens = lensFor(model);
  const place = inScene(lens, pixel);
  let [nearest, least]: [number | null, number] = [null, REACH / lens.scale];
  for (const body of model.run.simulation.inspection?.bodies(model.timeline.cursor.world) ?? []) {
    const gap = distance(place, body) - body.radius;
    if (gap <= least) [nearest, least] = [body.id, gap];
  }
  return nearest;
};

/** A click on a body selects it, and opens the inspector. Elsewhere it starts a run that is waiting. */
const onClick = (model: Model, pixel: Point): Model => {
  if (model.panel === "inspect") return selectAt(model, pixel);
  // In a game of turns, a click on the board is part of a move.
  const next = model.run.simulation.seats?.turns ? null : selectAt(model, pixel);
  if (next !== null && next.inspector.selection !== null)
    return model.panel === "status" ? { ...next, panel: "inspect" } : next;
  return isReady(model.timeline) ? resume(model) : (next ?? model);
};

const sendPointer = (model: Model, drives: Finger["drives"], touch: Touch): Model => {
  const { x, y } = inScene(lensFor(model), touch);
  const hundredths = (value: number): number => unsigned(Math.round(value * 100) / 100);
  const pointer: PointerMessage = {
    type: "pointer",
    phase: touch.phase,
    x: hundredths(x),
    y: hundredths(y),
  };
  return drives === "ui" ? tellUi(model, pointer) : inputIfPlaying(model, pointer);
};

const targetOfNewFinger = (model: Model): Finger["drives"] => {
  if (model.camera.fingers.length > 0) return "camera";
  if (isEditing(model.run)) return "ui";
  const isOpen = isLive(model) && (isPlaying(model.timeline) || isReady(model.timeline));
  return model.run.simulation.takesPointer && isOpen ? "world" : "camera";
};

const onPress = (model: Model, touch: Touch): Model => {
  const { id, x, y } = touch;
  const finger: Finger = {
    id,
    x,
    y,
    start: { x, y },
    hasMoved: model.camera.fingers.length > 0,
    drives: targetOfNewFinger(model),
  };
  const next = withFingers(model, [...model.camera.fingers, finger]);
  if (finger.drives === "camera") return next;
  return sendPointer(
    model.panel === "inspect" ? selectAt(next, touch) : next,
    finger.drives,
    touch,
  );
};

const onDrag = (model: Model, finger: Finger, touch: Touch): Model => {
  const hasMoved = finger.hasMoved || distance(touch, finger.start) > CLICK_SLOP;
  const now = { ...finger, x: touch.x, y: touch.y, hasMoved };
  const next = withFingers(
    model,
    model.camera.fingers.map((each) => (each === finger ? now : each)),
  );
  const other = model.camera.fingers.find((each) => each !== finger);
  if (other !== undefined) {
    const factor = distance(now, other) / Math.max(1, distance(finger, other));
    return dragScene(next, middle(finger, other), middle(now, other), factor);
  }
  return finger.drives === "camera"
    ? dragScene(next, finger, now, 1)
    : sendPointer(next, finger.drives, touch);
};

export const applyTouch = (model: Model, touch: Touch): Model => {
  const finger = model.camera.fingers.find(({ id }) => id === touch.id);
  if (finger === undefined) return touch.phase === "down" ? onPress(model, touch) : model;
  if (touch.phase !== "up") return onDrag(model, finger, touch);
  const next = withFingers(
    model,
    model.camera.fingers.filter((each) => each !== finger),
  );
  if (finger.drives !== "camera") return sendPointer(next, finger.drives, touch);
  return finger.hasMoved || next.camera.fingers.length > 0 ? next : onClick(next, touch);
};
