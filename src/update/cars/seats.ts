import { Observation, observe } from "../../model/cars/observation.js";
import { scores, whyNotParked } from "../../model/cars/ranking.js";
import { Action, isParked, type World } from "../../model/cars/world.js";
import type { Role, Seats } from "../../model/seats.js";
import { greedy } from "./drivers/greedy.js";
import { planner } from "./drivers/planner.js";
import { random } from "./drivers/random.js";
import { starters } from "./starters.js";

const driver: Role<Observation, Action> = {
  summary:
    "Drives one car. Each turn it sees every car and spot, and moves, changes direction or claims. A move's angle is in radians, and one past ±constants.turnLimit drives straight.",
  Observation,
  Action,
  builtIns: { planner, greedy, random },
  best: "planner",
  simplest: "random",
  default: "planner",
  ...starters,
};

export const seats: Seats<World> = {
  roles: { driver },
  list: (world) => world.cars.map(() => "driver"),
  observe,
  scores,
  succeeded: (world, seat) => isParked(world.cars[seat]),
  whyFailed: whyNotParked,
  countField: "cars",
};
