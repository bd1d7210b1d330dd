import { entryOf, type SimulationEntry } from "../catalogue.js";
import type { Simulation } from "../simulation.js";
import { UNNAMED_SKETCH } from "../sketch/world.js";

const isUnnamedSketch = (id: string): boolean => `${id}-`.startsWith(`${UNNAMED_SKETCH}-`);

/** A sketch that is named for its file still opens its recordings after the file is renamed. */
export const entryForOwn = (simulation: Simulation): SimulationEntry => ({
  ...entryOf(simulation),
  alsoOpens: (id) => isUnnamedSketch(id) && isUnnamedSketch(simulation.id),
});
