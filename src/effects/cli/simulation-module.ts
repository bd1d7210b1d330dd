import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import { isObject } from "../../model/codec.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";

const isSimulation = (value: unknown): value is Simulation =>
  isObject(value) &&
  typeof value.id === "string" &&
  ["init", "update", "outcome", "asks"].every((part) => typeof value[part] === "function");

/** A simulation's id, or the path of a module that exports one. Only the user names a path. */
export const loadSimulation = async (
  catalogue: Catalogue,
  given: string,
): Promise<Result<Simulation>> => {
  if (!/[./\\]/.test(given)) return loadById(catalogue, given);
  // It brings a compiler, which a run of one of our own simulations should not wait for.
  const { importModule } = await import("./user-module.js");
  return E.flatMap(await importModule(given), (exported) => {
    const simulation = Object.values(isObject(exported) ? exported : {}).find(isSimulation);
    return simulation
      ? E.right(simulation)
      : refuse(`${given}: it exports nothing made with defineSimulation`);
  });
};
