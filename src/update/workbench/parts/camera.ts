/** Panning and zooming. */
import { clamp, type Box, type Point } from "../../../model/maths.js";
import {
  fittingScale,
  inScene,
  lensOf,
  type Camera,
  type CameraMsg,
} from "../../../model/workbench/camera.js";

/** Zooming stops when a unit is this many pixels. */
const MAX_SCALE = 12;

export const stageCentre = ({ stage }: Camera): Point => ({
  x: stage.width / 2,
  y: stage.height / 2,
});

/** Zooms by a factor, and moves so that what was at the pixel `from` comes to be at `to`. */
export const moveCamera = (
  camera: Camera,
  bounds: Box,
  { from, to, factor }: { readonly from: Point; readonly to: Point; readonly factor: number },
): Camera => {
  const { framing, stage } = camera;
  const held = inScene(lensOf(camera, bounds), from);
  const closest = Math.max(4, MAX_SCALE / fittingScale(bounds, stage));
  const zoom = clamp(framing.zoom * factor, 1, closest);
  const drifted = inScene(lensOf({ ...camera, framing: { ...framing, zoom } }, bounds), to);
  // The further in, the nearer the centre may go to an edge. Right out, the scene is centred.
  const slack = Math.min(0.5, 0.6 * (1 - 1 / zoom));
  const limit = (share: number): number => clamp(share, 0.5 - slack, 0.5 + slack);
  const x = limit(framing.x + (held.x - drifted.x) / bounds.width);
  const y = limit(framing.y + (held.y - drifted.y) / bounds.height);
  return { ...camera, framing: { x, y, zoom } };
};

/** `bounds` are those of the scene on show. */
export const updateCamera = (camera: Camera, msg: CameraMsg, bounds: Box): Camera => {
  switch (msg.type) {
    case "resized":
      return { ...camera, stage: msg.stage };
    case "wheel":
      return moveCamera(camera, bounds, { from: msg.at, to: msg.at, factor: msg.factor });
    case "pan": {
      const to = stageCentre(camera);
      const from = { x: to.x + msg.x, y: to.y + msg.y };
      return moveCamera(camera, bounds, { from, to, factor: 1 });
    }
  }
};
