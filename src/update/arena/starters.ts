import { twinStarters } from "../../model/twin-starters.js";

export const PLAYER_STARTERS = twinStarters(
  `
// Drives at the first Robot in the list, even once that is frozen.
// Which Robot would be a better target? And what about the battery?
export function act({ self, others }: Observation): Action {
  const target = others.find((body) => body.type === "robot");
  if (!target) return { turn: 0, throttle: -1 };

  const bearing = (Math.atan2(target.y - self.y, target.x - self.x) * 180) / Math.PI;
  const error = ((bearing - self.heading + 540) % 360) - 180;
  return { turn: error > 5 ? 1 : error < -5 ? -1 : 0, throttle: 1 };
}
`,
  `

# Drives at the first Robot in the list, even once that is frozen.
# Which Robot would be a better target? And what about the battery?
def act(observation: Observation) -> Action:
    me = observation["self"]
    robots = [body for body in observation["others"] if body["type"] == "robot"]
    if not robots:
        return {"turn": 0, "throttle": -1}
    target = robots[0]

    bearing = math.degrees(math.atan2(target["y"] - me["y"], target["x"] - me["x"]))
    error = (bearing - me["heading"] + 540) % 360 - 180
    return {"turn": 1 if error > 5 else -1 if error < -5 else 0, "throttle": 1}
`,
  ["math"],
);

export const ROBOT_STARTERS = twinStarters(
  `
// A proximity sensor reads the gap to the nearest thing on its side, or -1 for nothing.
// This robot stops when it sees something. A turn of up to maxTurn degrees would steer it:
// above 0 to the right, and below 0 to the left.
export function act({ readings, topSpeed }: Observation): Action {
  const isClear = readings.left < 0 && readings.right < 0;
  return { turn: 0, speed: isClear ? topSpeed : 0 };
}
`,
  `

# A proximity sensor reads the gap to the nearest thing on its side, or -1 for nothing.
# This robot stops when it sees something. A turn of up to maxTurn degrees would steer it:
# above 0 to the right, and below 0 to the left.
def act(observation: Observation) -> Action:
    readings = observation["readings"]
    is_clear = readings["left"] < 0 and readings["right"] < 0
    return {"turn": 0, "speed": observation["topSpeed"] if is_clear else 0}
`,
);
