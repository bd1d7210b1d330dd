import { owesAnswer } from "../../model/lander/seat.js";
import { Action, type World } from "../../model/lander/world.js";
import type { Message } from "../../model/message.js";
import { driftAsteroids } from "./asteroids.js";
import { applyControls, onKey } from "./controls.js";
import { fly } from "./flight.js";
import { judge } from "./verdict.js";

const tick = (world: World): World => {
  const moved = driftAsteroids(fly(applyControls(world)));
  const outcome = judge(moved, world.ship);
  return outcome === null ? moved : { ...moved, outcome };
};

export const update = (world: World, message: Message): World => {
  if (world.outcome !== null) return world;
  switch (message.type) {
    case "tick":
      return tick(world);
    case "key":
      return onKey(world, message);
    case "act": {
      const { seat, action } = message;
      if (!owesAnswer(world, seat) || !Action.is(action)) return world;
      // `-Math.sign(0)` is an easy way for a controller to answer -0, which no World may hold.
      return { ...world, action: { turn: action.turn || 0, burn: action.burn } };
    }
    case "fault":
      return message.seat === 0 ? { ...world, faulted: true } : world;
    default:
      return world;
  }
};
