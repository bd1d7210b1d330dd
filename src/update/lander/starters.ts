import { twinStarters } from "../../model/twin-starters.js";

/** The controller that the Code panel and `tickfold init` begin with. */
export const starters = twinStarters(
  `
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
`,
  `

# Called before each tick, 20 times a second. y runs down, and an angle of 90 is upright.
# This falls straight down and brakes, which is enough when a pad is under the start.
# Next: lean toward one of observation["pads"], and land in the "graded" scenario.
def act(observation: Observation) -> Action:
    ship = observation["ship"]

    # The higher we are, the faster we can fall and still slow down in time.
    braking = max(0, -observation["thrust"] - observation["gravity"]) / 3
    safe_speed = 5 + math.sqrt(2 * braking * (observation["height"] or 0))

    return {
        "turn": -1 if ship["angle"] > 90 else 1 if ship["angle"] < 90 else 0,
        "burn": ship["vy"] > safe_speed,
    }
`,
  ["math"],
);
