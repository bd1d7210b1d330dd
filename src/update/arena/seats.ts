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
import { PLAYER_STARTERS, ROBOT_STARTERS } from "./starters.js";

export const seats: Seats<World> = {
  roles: {
    player: {
      summary: "Sees what a person sees, and presses the arrows.",
      Observation: PlayerObservation,
      Action: PlayerAction,
      builtIns: { pilot },
      default: null,
      ...PLAYER_STARTERS,
      learning: learning.player,
    },
    robot: {
      summary: "Sees only its five sensor readings, and picks a turn and a speed.",
      Observation: RobotObservation,
      Action: RobotAction,
      builtIns: {},
      default: null,
      ...ROBOT_STARTERS,
      learning: learning.robot,
    },
  },
  list: (world) => seatedBodies(world).map(({ type }) => (type === "player" ? "player" : "robot")),
  observe,
  scores,
  succeeded,
};
