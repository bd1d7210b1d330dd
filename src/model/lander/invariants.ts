import { hypot } from "../maths.js";
import type { Invariants } from "../simulation.js";
import { isSlowEnough, isSteadyEnough, isUpright } from "./instruments.js";
import { WIDTH } from "./landscape.js";
import { TURN_DEGREES } from "./ship.js";
import { TICK_SECONDS, type World } from "./world.js";
import { CEILING } from "./wrap.js";

const ROUNDING = 1e-9;

export const invariants: Invariants<World> = {
  "the angle is a whole number of turns of 10°": ({ ship }) => ship.angle % TURN_DEGREES === 0,

  "only a tick moves the ship": ({ ship }, { ship: was }, message) =>
    message.type === "tick" ||
    (ship.x === was.x && ship.y === was.y && ship.vx === was.vx && ship.vy === was.vy),

  "only gravity, the engine and the ceiling change the velocity": (world, previous) => {
    const { ship, gravity, thrust, improved } = world;
    if (world.clock === previous.clock || (improved && ship.y === CEILING)) return true;
    const push = hypot(
      (ship.vx - previous.ship.vx) / TICK_SECONDS,
      (ship.vy - previous.ship.vy) / TICK_SECONDS - gravity,
    );
    return Math.abs(push - (ship.burning ? -thrust : 0)) < ROUNDING;
  },

  "a ship in flight is between the sides and below the top": ({ ship, outcome }) =>
    outcome !== null || (ship.x >= 0 && ship.x <= WIDTH && ship.y >= 0),

  "a landed ship came down upright and slowly": (world) =>
    world.outcome?.result !== "landed" ||
    (isUpright(world.ship) && isSlowEnough(world.ship) && isSteadyEnough(world)),

  "fuel is never regained or overdrawn": ({ burned, tank }, previous) =>
    burned >= previous.burned && burned <= (tank ?? Infinity),

  "no asteroid is gained or lost": ({ asteroids }, previous) =>
    asteroids.length === previous.asteroids.length,
};
