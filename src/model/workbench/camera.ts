import { clamp, type Box, type Point } from "../maths.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The centre is a share of the scene's bounds, so a scene that moves its bounds takes it along. */
export interface Camera extends Point {
  readonly zoom: number;
}

export const WHOLE_SCENE: Camera = { x: 0.5, y: 0.5, zoom: 1 };

/** Pixels left free round a scene that is fitted to the stage. */
const MARGIN = 10;
/** Zooming stops when a unit is this many pixels. */
const MAX_SCALE = 12;

export interface Lens {
  readonly visible: Box;
  readonly scale: number;
}

const fit = (bounds: Box, stage: Size): number =>
  Math.min(
    Math.max(1, stage.width - 2 * MARGIN) / bounds.width,
    Math.max(1, stage.height - 2 * MARGIN) / bounds.height,
  );

export const lensOf = (camera: Camera, bounds: Box, stage: Size): Lens => {
  const scale = fit(bounds, stage) * camera.zoom;
  const [width, height] = [stage.width / scale, stage.height / scale];
  const x = bounds.x + camera.x * bounds.width - width / 2;
  const y = bounds.y + camera.y * bounds.height - height / 2;
  return { visible: { x, y, width, height }, scale };
};

/** From pixels on the stage to scene coordinates. */
export const inScene = ({ visible, scale }: Lens, pixel: Point): Point => ({
  x: visible.x + pixel.x / scale,
  y: visible.y + pixel.y / scale,
});

/** Zooms by a factor, and moves so that what was at the pixel `from` comes to be at `to`. */
export const moved = (
  camera: Camera,
  bounds: Box,
  stage: Size,
  { from, to, factor }: { readonly from: Point; readonly to: Point; readonly factor: number },
): Camera => {
  const held = inScene(lensOf(camera, bounds, stage), from);
  const zoom = clamp(camera.zoom * factor, 1, Math.max(4, MAX_SCALE / fit(bounds, stage)));
  const drifted = inScene(lensOf({ ...camera, zoom }, bounds, stage), to);
  // The further in, the nearer the centre may go to an edge. Right out, the scene is centred.
  const slack = Math.min(0.5, 0.6 * (1 - 1 / zoom));
  const kept = (share: number): number => clamp(share, 0.5 - slack, 0.5 + slack);
  return {
    x: kept(camera.x + (held.x - drifted.x) / bounds.width),
    y: kept(camera.y + (held.y - drifted.y) / bounds.height),
    zoom,
  };
};
