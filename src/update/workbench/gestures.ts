/** The pointer on the stage: panning, pinching, selecting, or handing it to the simulation. */
import { distance, unsigned, type Point } from "../../model/maths.js";
import type { PointerMessage } from "../../model/message.js";
import { inScene, moved } from "../../model/workbench/camera.js";
import type { Touch } from "../../model/workbench/messages.js";
import type { Finger, Model } from "../../model/workbench/model.js";
import { isLive, lensFor, needsOf } from "../../model/workbench/queries.js";
import { offered, toldUi } from "./intents.js";
import { resumed } from "./timeline.js";

/** In pixels: how far a click may wander, and how far it may miss a body. */
const CLICK_SLOP = 5;
const REACH = 8;

const middle = (a: Point, b: Point): Point => ({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });

export const stageCentre = ({ stage }: Model): Point => ({
  x: stage.width / 2,
  y: stage.height / 2,
});

export const looked = (model: Model, from: Point, to: Point, factor: number): Model => {
  const bounds = model.run.simulation.bounds(model.cursor.world);
  return { ...model, camera: moved(model.camera, bounds, model.stage, { from, to, factor }) };
};

const bodyAt = (model: Model, pixel: Point): number | null => {
  const lens = lensFor(model);
  const place = inScene(lens, pixel);
  let [nearest, least]: [number | null, number] = [null, REACH / lens.scale];
  for (const body of model.run.simulation.inspection?.bodies(model.cursor.world) ?? []) {
    const gap = distance(place, body) - body.radius;
    if (gap <= least) [nearest, least] = [body.id, gap];
  }
  return nearest;
};

/** A click starts a run that is waiting. After that it selects, and opens the inspector. */
const clicked = (model: Model, pixel: Point): Model => {
  if (model.mode === "ready" && model.panel !== "inspect") return resumed(model);
  // In a game of turns, a click on the board is part of a move.
  if (model.run.simulation.seats?.turns && model.panel !== "inspect") return model;
  const selection = bodyAt(model, pixel);
  const opens = selection !== null && model.panel === "status";
  return { ...model, selection, panel: opens ? "inspect" : model.panel };
};

const handedOver = (model: Model, drives: Finger["drives"], touch: Touch): Model => {
  const { x, y } = inScene(lensFor(model), touch);
  const hundredths = (value: number): number => unsigned(Math.round(value * 100) / 100);
  const pointer: PointerMessage = {
    type: "pointer",
    phase: touch.phase,
    x: hundredths(x),
    y: hundredths(y),
  };
  return drives === "ui" ? toldUi(model, pointer) : offered(model, pointer);
};

const driverOf = (model: Model): Finger["drives"] => {
  if (model.fingers.length > 0) return "camera";
  if (needsOf(model).editing) return "ui";
  const isOpen = isLive(model) && (model.mode === "playing" || model.mode === "ready");
  return model.run.simulation.takesPointer && isOpen ? "world" : "camera";
};

const pressed = (model: Model, touch: Touch): Model => {
  const { id, x, y } = touch;
  const finger: Finger = {
    id,
    x,
    y,
    start: { x, y },
    hasMoved: model.fingers.length > 0,
    drives: driverOf(model),
  };
  const next = { ...model, fingers: [...model.fingers, finger] };
  if (finger.drives === "camera") return next;
  const selection = model.panel === "inspect" ? bodyAt(model, touch) : model.selection;
  return handedOver({ ...next, selection }, finger.drives, touch);
};

const dragged = (model: Model, finger: Finger, touch: Touch): Model => {
  const hasMoved = finger.hasMoved || distance(touch, finger.start) > CLICK_SLOP;
  const now = { ...finger, x: touch.x, y: touch.y, hasMoved };
  const next = { ...model, fingers: model.fingers.map((each) => (each === finger ? now : each)) };
  const other = model.fingers.find((each) => each !== finger);
  if (other !== undefined) {
    const factor = distance(now, other) / Math.max(1, distance(finger, other));
    return looked(next, middle(finger, other), middle(now, other), factor);
  }
  return finger.drives === "camera"
    ? looked(next, finger, now, 1)
    : handedOver(next, finger.drives, touch);
};

export const touched = (model: Model, touch: Touch): Model => {
  const finger = model.fingers.find(({ id }) => id === touch.id);
  if (finger === undefined) return touch.phase === "down" ? pressed(model, touch) : model;
  if (touch.phase !== "up") return dragged(model, finger, touch);
  const next = { ...model, fingers: model.fingers.filter((each) => each !== finger) };
  if (finger.drives !== "camera") return handedOver(next, finger.drives, touch);
  return finger.hasMoved || next.fingers.length > 0 ? next : clicked(next, touch);
};
