/** What part of the scene is in sight, and the fingers that are moving it. */
import type { Box, Point } from "../maths.js";

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** The centre is a share of the scene's bounds, so a scene that moves its bounds takes it along. */
export interface Framing extends Point {
  readonly zoom: number;
}

export const WHOLE_SCENE: Framing = { x: 0.5, y: 0.5, zoom: 1 };

/** A pointer that is down on the stage, in pixels from its corner. */
export interface Finger extends Point {
  readonly id: number;
  readonly start: Point;
  readonly hasMoved: boolean;
  /** What its moves go to. */
  readonly drives: "camera" | "world" | "ui";
}

export interface Camera {
  readonly framing: Framing;
  /** In pixels. */
  readonly stage: Size;
  readonly fingers: readonly Finger[];
}

/** Whether the fingers that are down have moved the scene, so that lifting them is no click. */
export const isPanning = ({ framing, fingers }: Camera): boolean =>
  framing.zoom > 1 && fingers.some(({ hasMoved, drives }) => hasMoved && drives === "camera");

export type CameraMsg =
  | { readonly type: "resized"; readonly stage: Size }
  | { readonly type: "wheel"; readonly at: Point; readonly factor: number }
  /** Moves the view by so many pixels. */
  | { readonly type: "pan"; readonly x: number; readonly y: number };

/** Pixels left free round a scene that is fitted to the stage. */
const MARGIN = 10;

export interface Lens {
  readonly visible: Box;
  readonly scale: number;
}

/** The pixels to a unit at which the whole scene fits. */
export const fittingScale = (bounds: Box, stage: Size): number =>
  Math.min(
    Math.max(1, stage.width - 2 * MARGIN) / bounds.width,
    Math.max(1, stage.height - 2 * MARGIN) / bounds.height,
  );

export const lensOf = ({ framing, stage }: Camera, bounds: Box): Lens => {
  const scale = fittingScale(bounds, stage) * framing.zoom;
  const [width, height] = [stage.width / scale, stage.height / scale];
  const x = bounds.x + framing.x * bounds.width - width / 2;
  const y = bounds.y + framing.y * bounds.height - height / 2;
  return { visible: { x, y, width, height }, scale };
};

/** From pixels on the stage to scene coordinates. */
export const inScene = ({ visible, scale }: Lens, pixel: Point): Point => ({
  x: visible.x + pixel.x / scale,
  y: visible.y + pixel.y / scale,
});
