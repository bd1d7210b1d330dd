import { spotToClaim, type Observation } from "../../../model/cars/observation.js";
import type { Action } from "../../../model/cars/world.js";
import { withDice, type Dice, type Random } from "../../../model/random.js";
import type { BuiltIn } from "../../../model/seats.js";

/** The chances in a turn. It mostly goes forwards, so that it gets out of the garage. */
const REVERSE_CHANCE = 0.02;
const FORWARD_CHANCE = 0.2;

const randomAction = (observation: Observation, dice: Dice): Action => {
  const { self, constants } = observation;
  const spot = spotToClaim(observation);
  if (spot >= 0) return { type: "claim", spot };
  if (dice.chance(self.direction === 1 ? REVERSE_CHANCE : FORWARD_CHANCE))
    return { type: "changeDirection", direction: self.direction === 1 ? -1 : 1 };
  return { type: "move", angle: dice.between(-constants.turnLimit, constants.turnLimit) };
};

export const random: BuiltIn<Observation, Action, Random> = {
  summary: "Steers at random, and parks only by luck.",
  start: (stream) => stream,
  act: (stream, observation) => {
    const [action, next] = withDice(stream, (dice) => randomAction(observation, dice));
    return [next, action];
  },
};
