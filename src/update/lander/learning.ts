import { standingHeight } from "../../model/lander/instruments.js";
import { middleOf } from "../../model/lander/pads.js";
import type { Observation } from "../../model/lander/seat.js";
import { tiltOf } from "../../model/lander/ship.js";
import { widestPad } from "../../model/lander/target.js";
import type { Action, Asteroid } from "../../model/lander/world.js";
import type { Learning } from "../../model/learning.js";
import { distance } from "../../model/maths.js";

/** What a learner sees as 1: pixels, pixels a second, degrees and seconds of fuel. */
const UNIT = { length: 100, speed: 20, tilt: 30, fuel: 30 };
/** No number is beyond this, and a void is this deep. */
const LIMIT = 10;

const nearestAsteroid = ({ asteroids, ship }: Observation): Asteroid | undefined =>
  asteroids.reduce(
    (best, each) => (distance(each, ship) < distance(best, ship) ? each : best),
    asteroids[0],
  );

/** How the pilot looks to a learner. */
export const learning: Learning<Observation, Action> = {
  // oxfmt-ignore
  names: [
    "padX", "padY", "vx", "vy", "tilt", "burning", "height", "fuel", "asteroidX", "asteroidY",
  ],
  limit: LIMIT,
  numbers: (seen) => {
    const { ship, height, fuel } = seen;
    const pad = widestPad(seen.pads);
    const asteroid = nearestAsteroid(seen);
    return [
      (middleOf(pad) - ship.x) / UNIT.length,
      (pad.y - standingHeight(seen.improved) - ship.y) / UNIT.length,
      ship.vx / UNIT.speed,
      ship.vy / UNIT.speed,
      tiltOf(ship) / UNIT.tilt,
      Number(ship.burning),
      height === null ? LIMIT : height / UNIT.length,
      fuel === null ? 1 : fuel / UNIT.fuel,
      asteroid === undefined ? 0 : (asteroid.x - ship.x) / UNIT.length,
      asteroid === undefined ? 0 : (asteroid.y - ship.y) / UNIT.length,
    ];
  },
  actions: [false, true].flatMap((burn) => ([-1, 0, 1] as const).map((turn) => ({ turn, burn }))),
};
