import { Observation, observationOf, owesAnswer, scoreOf } from "../../model/lander/seat.js";
import { Action, type World } from "../../model/lander/world.js";
import type { Role, Seats } from "../../model/seats.js";
import { autopilot } from "./autopilot.js";
import { learning } from "./learning.js";
import { starters } from "./starters.js";

const pilot: Role<Observation, Action> = {
  summary: "Flies the ship: sees it, the constants and the ground, and turns or burns each tick.",
  Observation,
  Action,
  builtIns: { autopilot },
  default: null,
  ...starters,
  learning,
};

export const seats: Seats<World> = {
  roles: { pilot },
  list: () => ["pilot"],
  observe: (world, seat) => (owesAnswer(world, seat) ? observationOf(world) : null),
  scores: (world) => [scoreOf(world)],
  succeeded: (world) => scoreOf(world) > 0,
};
