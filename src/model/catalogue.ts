/** The simulations on offer, each of which is loaded only when it is wanted. */
import * as E from "fp-ts/lib/Either.js";
import type { Result } from "./problem.js";
import { findSimulation, type Simulation } from "./simulation.js";

/** What a tab or a command's help says of a simulation, and a way to get the rest. */
export interface SimulationEntry {
  readonly id: string;
  readonly title: string;
  /** Whether it takes controllers. */
  readonly hasSeats: boolean;
  /** Gives the same value each time. It rejects if the code cannot be fetched. */
  load(): Promise<Simulation>;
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
  const entry = findSimulation(catalogue, id);
  return E.isLeft(entry) ? entry : E.right(await entry.right.load());
};
