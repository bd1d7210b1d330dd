import {
  observe,
  PlayerAction,
  PlayerObservation,
  RobotAction,
  RobotObservation,
  scores,
  seatedBodies,
  succeeded,
} from "../../model/arena/roles.js";
import type { World } from "../../model/arena/world.js";
import type { Seats } from "../../model/seats.js";
import { pilot } from "./pilot.js";
import { learning } from "./learning.js";
import { PYTHON_PLAYER_STARTER, PYTHON_ROBOT_STARTER } from "./python-starters.js";

const PLAYER_STARTER = `import type { Action, Observation } from "./tickfold";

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
`;

const ROBOT_STARTER = `import type { Action, Observation } from "./tickfold";

// A proximity sensor reads the gap to the nearest thing on its side, or -1 for nothing.
export function act({ readings, topSpeed, maxTurn }: Observation): Action {
  const { left, right, entityType } = readings;
  if (entityType === "homeBase") return { turn: 0, speed: topSpeed };
  if (left < 0 && right < 0) return { turn: 0, speed: topSpeed };

  const leftIsNearer = right < 0 || (left >= 0 && left <= right);
  return { turn: leftIsNearer ? maxTurn : -maxTurn, speed: topSpeed / 2 };
}
`;

export const seats: Seats<World> = {
  roles: {
    player: {
      summary: "Sees what a person sees, and presses the arrows.",
      Observation: PlayerObservation,
      Action: PlayerAction,
      builtIns: { pilot },
      default: null,
      starter: PLAYER_STARTER,
      pythonStarter: PYTHON_PLAYER_STARTER,
      learning: learning.player,
    },
    robot: {
      summary: "Sees only its five sensor readings, and picks a turn and a speed.",
      Observation: RobotObservation,
      Action: RobotAction,
      builtIns: {},
      default: null,
      starter: ROBOT_STARTER,
      pythonStarter: PYTHON_ROBOT_STARTER,
      learning: learning.robot,
    },
  },
  list: (world) => seatedBodies(world).map(({ type }) => (type === "player" ? "player" : "robot")),
  observe,
  scores,
  succeeded,
};
