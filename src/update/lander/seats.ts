import { Observation, observationOf, owesAnswer, scoreOf } from "../../model/lander/seat.js";
import { Action, type World } from "../../model/lander/world.js";
import type { Role, Seats } from "../../model/seats.js";
import { autopilot } from "./autopilot.js";
import { learning } from "./learning.js";
import { PYTHON_STARTER } from "./python-starter.js";

const STARTER = `import type { Action, Observation } from "./tickfold";

// Called before each tick, 20 times a second. y runs down, and an angle of 90 is upright.
// This falls straight down and brakes, which is enough when a pad is under the start.
// Next: lean toward one of observation.pads, and land in the "graded" scenario.
export function act(observation: Observation): Action {
  const { ship, height, gravity, thrust } = observation;

  // The higher we are, the faster we can fall and still slow down in time.
  const braking = Math.max(0, -thrust - gravity) / 3;
  const safeSpeed = 5 + Math.sqrt(2 * braking * (height ?? 0));

  return {
    turn: ship.angle > 90 ? -1 : ship.angle < 90 ? 1 : 0,
    burn: ship.vy > safeSpeed,
  };
}
`;

const pilot: Role<Observation, Action> = {
  summary: "Flies the ship: sees it, the constants and the ground, and turns or burns each tick.",
  Observation,
  Action,
  builtIns: { autopilot },
  default: null,
  starter: STARTER,
  pythonStarter: PYTHON_STARTER,
  learning: learning.pilot,
};

export const seats: Seats<World> = {
  roles: { pilot },
  list: () => ["pilot"],
  observe: (world, seat) => (owesAnswer(world, seat) ? observationOf(world) : null),
  scores: (world) => [scoreOf(world)],
  succeeded: (world) => scoreOf(world) > 0,
};
