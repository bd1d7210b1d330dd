/** Choosing who sits where. */
import type { Launch } from "../../model/launch.js";
import type { Simulation } from "../../model/simulation.js";
import { requestSeats, type Code, type RequestedSpec } from "../../model/workbench/code.js";
import type { Model } from "../../model/workbench/model.js";
import { rolesOf } from "../../model/workbench/queries.js";
import { demoController } from "../../model/workbench/run.js";
import { resume } from "./playback.js";
import { restart, startNewMap, startScenario } from "./runs.js";

/** Requests that are refused are dropped, or they would stand in the way of every later run. */
const restartWith = (model: Model, code: Code): Model => {
  const next = restart({ ...model, code });
  return next.run.id === model.run.id ? { ...next, code: model.code } : next;
};

/** Puts `spec` in these seats, and starts over. */
export const reseat = (model: Model, seats: readonly number[], spec: RequestedSpec): Model => {
  const wanted = seats.map((seat) => ({ seat, spec }));
  return restartWith(model, requestSeats(model.code, rolesOf(model), wanted));
};

export const watchDemo = (model: Model): Model => {
  const name = demoController(model.run);
  return resume(reseat(model, [0], name === undefined ? null : { type: "builtIn", name }));
};

/** Starts what the command line named. */
export const applyLaunch = (model: Model, simulation: Simulation, launch: Launch): Model => {
  const { seating = [] } = launch;
  const fresh =
    launch.seed === undefined
      ? startNewMap(model, simulation, launch.scenario)
      : startScenario(model, simulation, launch);
  if (seating.length === 0) return fresh;
  const code = requestSeats({ ...fresh.code, requests: new Map() }, rolesOf(fresh), seating);
  const seated = restartWith(fresh, code);
  // One author wants the log and the errors in sight. A whole class wants the scene.
  const authors = new Set(
    seating.flatMap(({ spec }) => (spec.type === "builtIn" ? [] : [spec.name])),
  );
  return authors.size === 1 ? { ...seated, panel: "code" } : seated;
};
