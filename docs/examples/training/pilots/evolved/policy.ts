import type { Action, Observation } from "tickfold/lander";

export const WEIGHT_COUNT = 7;

/** The pilot that a list of weights stands for. Three of them steer, and four work the engine. */
export function decide(w: readonly number[], { ship, pads }: Observation): Action {
  const pad = pads.reduce((a, b) => (b.right - b.left > a.right - a.left ? b : a));
  const aside = ((pad.left + pad.right) / 2 - ship.x) / 100;
  const above = (pad.y - ship.y) / 100;
  const tilt = (((ship.angle + 90) % 360) - 180) / 30;

  const steer = w[0] * aside + w[1] * (ship.vx / 20) + w[2] * tilt;
  const brake = w[3] * Math.abs(aside) + w[4] * above + w[5] * (ship.vy / 20) + w[6];
  return { turn: steer > 0.25 ? 1 : steer < -0.25 ? -1 : 0, burn: brake > 0 };
}
