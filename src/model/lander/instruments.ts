/** What the pilot reads off the ship, and the limits that a landing must keep. */
import { groundBelow } from "./landscape.js";
import { FLAME_TIP, FOOT, UPRIGHT, type Ship } from "./ship.js";
import { TICK_RATE, type World } from "./world.js";

/** A landing must be slower than these, in pixels a second. The classic rules ignore drift. */
export const DESCENT_LIMIT = 20;
export const DRIFT_LIMIT = 10;

export const isUpright = (ship: Ship): boolean => ship.angle === UPRIGHT;
export const isSlowEnough = (ship: Ship): boolean => ship.vy < DESCENT_LIMIT;
export const isSteadyEnough = ({ improved, ship }: World): boolean =>
  !improved || Math.abs(ship.vx) < DRIFT_LIMIT;

/** How far below its centre an upright ship meets level ground. */
export const standingHeight = (improved: boolean): number => (improved ? FOOT : FLAME_TIP);

/** How far an upright ship could drop before it met the ground under its centre. Null if none. */
export const heightOf = ({ landscape, ship, improved }: World): number | null => {
  const ground = groundBelow(landscape, ship);
  return ground === Infinity ? null : Math.max(0, ground - ship.y - standingHeight(improved));
};

/** Seconds of burn left, or null where fuel never runs out. */
export const fuelOf = ({ tank, burned }: World): number | null =>
  tank === null ? null : Math.max(0, tank - burned) / TICK_RATE;

/** The share of ticks on which a held space bar pushes: a classic burn ends with a tick's rest. */
const CLASSIC_BURN_SHARE = 0.75;

/** Whether an upright burn from now on would be slow enough on reaching the ground below. */
export const canStop = (world: World): boolean => {
  const { ship, gravity, thrust, improved } = world;
  const height = heightOf(world);
  if (height === null) return false;
  const push = fuelOf(world) === 0 ? 0 : -thrust * (improved ? 1 : CLASSIC_BURN_SHARE);
  const falling = Math.max(0, ship.vy);
  return falling * falling - 2 * (push - gravity) * height < DESCENT_LIMIT * DESCENT_LIMIT;
};
