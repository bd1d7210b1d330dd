import { TICK, ticksIn, type Entry } from "../../model/message.js";
import type { Simulation } from "../../model/simulation.js";

/** A fold that is put off until its World is wanted, since a later line may make it needless. */
export interface LazyFold {
  add(entry: Entry): void;
  world(): unknown;
}

/** So that memory does not grow with the file. */
const MOST_WAITING = 100_000;

export const lazyFold = (simulation: Simulation, first: unknown): LazyFold => {
  let world = first;
  const waiting: Entry[] = [];
  const catchUp = (): unknown => {
    for (const entry of waiting.splice(0)) {
      if (entry.type !== "tick") world = simulation.update(world, entry);
      for (let left = ticksIn(entry); left > 0 && simulation.outcome(world) === null; left--)
        world = simulation.update(world, TICK);
    }
    return world;
  };
  return {
    world: catchUp,
    add: (entry) => {
      if (waiting.push(entry) > MOST_WAITING) catchUp();
    },
  };
};
