import { distanceToGround, HEIGHT, WIDTH } from "../../model/lander/landscape.js";
import type { World } from "../../model/lander/world.js";
import { clamp, type Box } from "../../model/maths.js";

export const WINDOW: Box = { x: 0, y: 0, width: WIDTH, height: HEIGHT };

/** The share of the window that is in sight at the closest. */
const CLOSEST = 0.45;
/** Pixels from the ground at which the zoom begins, and at which it is full. */
const [FAR, NEAR] = [130, 25];
/** It backs out over this many pixels before a side, so that wrapping never jumps the picture. */
const SIDE = 80;

/** From 0 to 1 with no jolt at either end. */
const eased = (share: number): number => {
  const within = clamp(share, 0, 1);
  return within * within * (3 - 2 * within);
};

/** The whole window, or under the improved rules less of it the nearer the ship is to the ground. */
export const bounds = ({ improved, landscape, ship }: World): Box => {
  if (!improved) return WINDOW;
  const nearness = eased((FAR - distanceToGround(landscape, ship, FAR)) / (FAR - NEAR));
  const inland = eased(Math.min(ship.x, WIDTH - ship.x) / SIDE);
  const share = 1 - (1 - CLOSEST) * nearness * inland;
  const [width, height] = [WIDTH * share, HEIGHT * share];
  return {
    x: clamp(ship.x - width / 2, 0, WIDTH - width),
    y: clamp(ship.y - height / 2, 0, HEIGHT - height),
    width,
    height,
  };
};
