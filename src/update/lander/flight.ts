import { fuelOf } from "../../model/lander/instruments.js";
import { WIDTH } from "../../model/lander/landscape.js";
import { engineAcceleration, type Ship } from "../../model/lander/ship.js";
import { TICK_SECONDS, withChanges, type World } from "../../model/lander/world.js";
import { CEILING } from "../../model/lander/wrap.js";
import { modulo, type Point } from "../../model/maths.js";

const NO_PUSH: Point = { x: 0, y: 0 };
/** The share of its upward speed with which the ship comes back off the ceiling. */
const REBOUND = 0.3;

/** The course's formulas: move with the old velocity, then update it. */
const accelerate = (ship: Ship, ax: number, ay: number, burning: boolean): Ship => {
  const t = TICK_SECONDS;
  return {
    x: ship.x + (ship.vx * t + 0.5 * ax * t * t),
    y: ship.y + (ship.vy * t + 0.5 * ay * t * t),
    vx: ship.vx + ax * t,
    vy: ship.vy + ay * t,
    angle: ship.angle,
    burning,
  };
};

/** The sides wrap, and the ceiling turns the ship back rather than holding it. */
const confine = (ship: Ship): Ship => {
  const x = ship.x < 0 || ship.x >= WIDTH ? modulo(ship.x, WIDTH) : ship.x;
  return ship.y < CEILING
    ? { ...ship, x, y: CEILING, vy: Math.abs(ship.vy) * REBOUND }
    : { ...ship, x };
};

/** Advances the clock, ends a burn that is due, and moves the ship. */
export const fly = (world: World): World => {
  const { ship, improved } = world;
  const clock = world.clock + TICK_SECONDS;
  const burn = world.burn && clock < world.burn.until && fuelOf(world) !== 0 ? world.burn : null;
  // Turning does not redirect a classic burn.
  const push = burn
    ? engineAcceleration(world.thrust, improved ? ship.angle : burn.angle)
    : NO_PUSH;
  const moved = accelerate(ship, push.x, world.gravity + push.y, burn !== null);
  return withChanges(world, {
    clock,
    burn,
    burned: world.burned + (burn ? 1 : 0),
    ship: improved ? confine(moved) : moved,
  });
};
