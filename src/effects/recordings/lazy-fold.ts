import { TICK, ticksIn, type Entry } from "../../model/message.js";
import type { Simulation } from "../../model/simulation.js";

/** A fold that is put off until its World is wanted, since a later line may make it needless. */
export interface LazyFold {
  /** `length` is that of the entry's line. */
  add(entry: Entry, length: number): void;
  world(): unknown;
}

/** So that memory does not grow with the file, only this much of it waits. */
const MOST_WAITING_CHARACTERS = 4_000_000;

export const lazyFold = (simulation: Simulation, first: unknown): LazyFold => {
  let [world, held] = [first, 0];
  const waiting: Entry[] = [];
  const catchUp = (): unknown => {
    for (const entry of waiting.splice(0)) {
      if (entry.type !== "tick") world = simulation.update(world, entry);
      for (let left = ticksIn(entry); left > 0 && simulation.outcome(world) === null; left--)
        world = simulation.update(world, TICK);
    }
    held = 0;
    return world;
  };
  return {
    world: catchUp,
    add: (entry, length) => {
      waiting.push(entry);
      held += length;
      if (held > MOST_WAITING_CHARACTERS) catchUp();
    },
  };
};
