import { twinStarters } from "../../model/twin-starters.js";

/** The controller that the Code panel and `tickfold init` begin with. */
export const starters = twinStarters(
  `
// Drives straight at the first free spot, and claims it on the square. But a claim counts only
// if the car is also parallel to the spot's axis. How would you arrive along that line?
export function act({ self, spots, constants }: Observation): Action {
  const spot = spots.findIndex(({ taken }) => !taken);
  const [dx, dy] = [spots[spot].x - self.x, spots[spot].y - self.y];
  if (Math.hypot(dx, dy) < constants.squareSize / 2) return { type: "claim", spot };

  const error = Math.atan2(dy, dx) - self.heading;
  const angle = Math.atan2(Math.sin(error), Math.cos(error)); // The short way round, in radians.
  if (Math.abs(angle) < constants.turnLimit / 2) return { type: "move", angle: 0 };
  return { type: "move", angle: angle > 0 ? constants.turnLimit : -constants.turnLimit };
}
`,
  `

# Drives straight at the first free spot, and claims it on the square. But a claim counts only
# if the car is also parallel to the spot's axis. How would you arrive along that line?
def act(observation: Observation) -> Action:
    me, spots, constants = observation["self"], observation["spots"], observation["constants"]
    spot = [each["taken"] for each in spots].index(False)
    dx, dy = spots[spot]["x"] - me["x"], spots[spot]["y"] - me["y"]
    if math.hypot(dx, dy) < constants["squareSize"] / 2:
        return {"type": "claim", "spot": spot}

    error = math.atan2(dy, dx) - me["heading"]
    angle = math.atan2(math.sin(error), math.cos(error))  # The short way round, in radians.
    limit = constants["turnLimit"]
    if abs(angle) < limit / 2:
        return {"type": "move", "angle": 0}
    return {"type": "move", "angle": limit if angle > 0 else -limit}
`,
  ["math"],
);
