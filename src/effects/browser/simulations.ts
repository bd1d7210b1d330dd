/** Fetching a simulation's code when it is first wanted. */
import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../../model/catalogue.js";
import { refuse, type Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import type { Msg } from "../../model/workbench/messages.js";
import { notLoaded, orErrorNotice } from "./notices.js";

export const fetchSimulation = (catalogue: Catalogue, id: string): Promise<Result<Simulation>> =>
  loadById(catalogue, id).catch(() => refuse(notLoaded(`The simulation "${id}"`)));

/** The message that needs this simulation, or a notice of why it cannot be had. */
export const withSimulation = async (
  catalogue: Catalogue,
  id: string,
  toMessage: (simulation: Simulation) => Msg,
): Promise<Msg> => orErrorNotice(E.map(toMessage)(await fetchSimulation(catalogue, id)));
