import { arena } from "./arena.js";
import { cars } from "./cars.js";
import { goofballs } from "./goofballs.js";
import { labyrinth } from "./labyrinth.js";
import { lander } from "./lander.js";
import type { Simulation } from "./model/simulation.js";

/** The one list of simulations, in the order that the page shows them. */
export const simulations: readonly Simulation[] = [arena, cars, goofballs, labyrinth, lander];
