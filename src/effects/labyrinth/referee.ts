import { decode } from "../../model/codec.js";
import { Finished } from "../../model/labyrinth/world.js";
import { MAX_TICKS } from "../../model/limits.js";
import type { Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import { closeTable } from "../seats/table.js";
import type { Controller } from "../seats/controller.js";
import { headless, type Listener } from "../seats/headless.js";

/** Plays a game to its end, with a controller for each seat. A player is closed as it is removed. */
export const referee = async <World>(
  simulation: Simulation<World>,
  first: World,
  players: readonly Controller[],
  listen?: Listener<World>,
): Promise<Result<Finished>> => {
  const game = headless(simulation, first, (message, world, tick) => {
    if (message.type === "fault") players[message.seat].close();
    listen?.(message, world, tick);
  });
  const table = new Map(players.entries());
  await game.send({ type: "tick", count: MAX_TICKS }, table);
  closeTable(table);
  return decode(Finished, simulation.outcome(game.world()));
};
