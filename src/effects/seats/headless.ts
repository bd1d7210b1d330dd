import type { Notes } from "../../model/answer.js";
import { ticksIn, type Entry, type Message } from "../../model/message.js";
import type { Simulation } from "../../model/simulation.js";
import type { Table } from "./table.js";
import { play } from "./loop.js";

/** Hears each message, with the World that it led to and that World's tick. */
export type Listener<World> = (message: Message, world: World, tick: number, notes?: Notes) => void;

/** A run without a page or a clock. It goes as fast as it can, and stops at the outcome. */
export interface Headless<World> {
  world(): World;
  tick(): number;
  /** Folds one entry. If it is a run of ticks, the table's seats are asked before each. */
  send(entry: Entry, table?: Table): Promise<void>;
}

const NOBODY: Table = new Map();

/** While `goesOn` is false, a run of ticks stops short. */
export const headless = <World>(
  simulation: Simulation<World>,
  first: World,
  listen: Listener<World> = () => undefined,
  goesOn: () => boolean = () => true,
): Headless<World> => {
  let world = first;
  let tick = 0;
  let goal = 0;
  const game = {
    world: () => world,
    isOpen: () => true,
    wantsTick: () => tick < goal && goesOn(),
    send: (message: Message, notes?: Notes) => {
      if (message.type === "tick") tick++;
      world = simulation.update(world, message);
      listen(message, world, tick, notes);
    },
  };
  return {
    world: game.world,
    tick: () => tick,
    send: async (entry, table = NOBODY) => {
      goal = tick + ticksIn(entry);
      if (entry.type === "tick") await play(simulation, table, game);
      else if (simulation.outcome(world) === null) game.send(entry);
    },
  };
};
