import { TICK, ticksIn, type Entry } from "../../model/message.js";
import { ticksOf } from "../../model/recording/lines.js";
import type { Subject } from "../../model/recording/parse.js";
import type { Simulation } from "../../model/simulation.js";
import type { Reader } from "./read.js";

export const folded = (simulation: Simulation, from: unknown, entry: Entry): unknown => {
  if (entry.type !== "tick") return simulation.update(from, entry);
  let world = from;
  for (let left = ticksIn(entry); left > 0 && simulation.outcome(world) === null; left--)
    world = simulation.update(world, TICK);
  return world;
};

/** Messages wait in case a keyframe makes folding them needless, but no more than this many. */
const MOST_WAITING = 100_000;

/** Finds the World just after a tick, or at the very end, by folding from the nearest keyframe. */
export const replayTo =
  (target = Infinity) =>
  ({ simulation }: Subject, first: unknown): Reader<unknown> => {
    let world = first;
    let waiting: Entry[] = [];
    const catchUp = (): unknown => {
      for (const entry of waiting) world = folded(simulation, world, entry);
      waiting = [];
      return world;
    };
    return {
      result: catchUp,
      take: (line, tick) => {
        if (line.type === "keyframe" || line.type === "end") {
          [world, waiting] = [line.world, []];
          return tick < target;
        }
        if (tick >= target) return false;
        const room = target - tick;
        waiting.push(ticksIn(line) > room ? ticksOf(room) : line);
        if (waiting.length > MOST_WAITING) catchUp();
        return ticksIn(line) <= room;
      },
    };
  };
