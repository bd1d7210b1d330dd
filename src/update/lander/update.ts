import { updateFrom } from "../../model/handlers.js";
import { owesAnswer } from "../../model/lander/seat.js";
import { Action, withChanges, type World } from "../../model/lander/world.js";
import { driftAsteroids } from "./asteroids.js";
import { applyControls, onKey } from "./controls.js";
import { fly } from "./flight.js";
import { outcomeOfMove } from "./verdict.js";

const tick = (world: World): World => {
  const moved = driftAsteroids(fly(applyControls(world)));
  const outcome = outcomeOfMove(moved, world.ship);
  return outcome === null ? moved : { ...moved, outcome };
};

export const update = updateFrom<World, Action>({
  isOver: (world) => world.outcome !== null,
  tick,
  key: onKey,
  seats: {
    Action,
    owes: owesAnswer,
    canFault: (_, seat) => seat === 0,
    // `-Math.sign(0)` is an easy way for a controller to answer -0, which no World may hold.
    act: (world, _, { turn, burn }) => withChanges(world, { action: { turn: turn || 0, burn } }),
    fault: (world) => ({ ...world, faulted: true }),
  },
});
