import type { Action, Observation } from "./tickfold";

// Chases the nearest moving Robot, and heads for the station when the battery is low.
export function act({ self, others, battery }: Observation): Action {
  const wanted = battery < 40 ? "rechargeStation" : "robot";
  const far = (body: Observation["self"]) => Math.hypot(body.x - self.x, body.y - self.y);
  const [target] = others
    .filter((body) => body.type === wanted && !body.frozen)
    .sort((a, b) => far(a) - far(b));
  if (!target) return { turn: 0, throttle: -1 };

  const bearing = (Math.atan2(target.y - self.y, target.x - self.x) * 180) / Math.PI;
  const error = ((bearing - self.heading + 540) % 360) - 180;
  return { turn: error > 5 ? 1 : error < -5 ? -1 : 0, throttle: 1 };
}
