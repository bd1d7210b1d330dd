/** The simulations on offer, each of which is loaded only when it is wanted. */
import * as E from "fp-ts/lib/Either.js";
import type { Result } from "./problem.js";
import { findSimulation, type Simulation } from "./simulation.js";
import type { Task } from "./task.js";

/** What a tab or a command's help says of a simulation, and a way to get the rest. */
export interface SimulationEntry {
  readonly id: string;
  readonly title: string;
  /** Whether it takes controllers. */
  readonly hasSeats: boolean;
  /** Gives the same value each time. It rejects if the code cannot be fetched. */
  load(): Promise<Simulation>;
  /** The tasks that come with it, from the easiest up. */
  loadTasks?(): Promise<readonly Task[]>;
  /** Whether it also opens a recording that names this other id. */
  alsoOpens?(id: string): boolean;
}

/** The first entry is the default. */
export type Catalogue = readonly SimulationEntry[];

/** The entry of a simulation that is loaded already. */
export const entryOf = (simulation: Simulation): SimulationEntry => ({
  id: simulation.id,
  title: simulation.title,
  hasSeats: simulation.seats !== undefined,
  load: () => Promise.resolve(simulation),
});

export const idsOf = (catalogue: Catalogue): string[] => catalogue.map(({ id }) => id);

export const loadById = async (catalogue: Catalogue, id: string): Promise<Result<Simulation>> => {
  const entry = findSimulation(catalogue, catalogue.find((each) => each.alsoOpens?.(id))?.id ?? id);
  return E.isLeft(entry) ? entry : E.right(await entry.right.load());
};
