import type { Simulation } from "./model/simulation.js";

/** The one list of simulations, in the order that the page shows them. */
export const simulations: readonly Simulation[] = [];
