/** Finds the simulation or the task that a user's module exports. Node and the page both do it here. */
import * as E from "fp-ts/lib/Either.js";
import { loadById, type Catalogue } from "../catalogue.js";
import { isObject } from "../codec.js";
import type { Playable } from "../playable.js";
import { refuse, type Result } from "../problem.js";
import type { Simulation } from "../simulation.js";
import { UNNAMED_SKETCH } from "../sketch/world.js";
import { titleFrom, UNNAMED_TASK, type Task } from "../task.js";
import { guardedSimulation, guardedTask } from "./guards.js";
import { explainerFor } from "./places.js";
import type { CompiledModule } from "./source.js";

/** What a compiled module gives when it is imported. */
export interface Imported {
  readonly exported: Readonly<Record<string, unknown>>;
  /** The built-in simulations, as the module's own copy of the library has them. */
  readonly simulations: readonly unknown[];
}

const isSimulation = (value: unknown): value is Simulation =>
  isObject(value) &&
  typeof value.id === "string" &&
  ["init", "update", "outcome", "asks"].every((part) => typeof value[part] === "function");

const isTask = (value: unknown): value is Task =>
  isObject(value) && isSimulation(value.simulation) && typeof value.scenarioFor === "function";

/** The default export comes first. CommonJS has all of its exports inside that one. */
const candidatesIn = ({ exported }: Imported): readonly unknown[] => {
  const inner = isObject(exported.default) ? exported.default : {};
  return [exported.default, inner.default, ...Object.values({ ...exported, ...inner })];
};

const stemOf = ({ name }: CompiledModule): string => name.replace(/\.\w+$/, "");

/** A sketch with no id is named for its file, so that its runs are not taken for another's. */
const nameSketch = (simulation: Simulation, stem: string): Simulation =>
  simulation.id === UNNAMED_SKETCH
    ? Object.assign(simulation, {
        id: `${UNNAMED_SKETCH}-${stem}`,
        title: simulation.title === titleFrom(UNNAMED_SKETCH) ? titleFrom(stem) : simulation.title,
      })
    : simulation;

const nameTask = (task: Task, stem: string): Task =>
  task.id === UNNAMED_TASK
    ? { ...task, id: stem, title: task.title === titleFrom(task.id) ? titleFrom(stem) : task.title }
    : task;

export const playableIn = async (
  catalogue: Catalogue,
  module: CompiledModule,
  imported: Imported,
): Promise<Result<Playable>> => {
  const found = candidatesIn(imported).find((each) => isSimulation(each) || isTask(each));
  if (found === undefined)
    return refuse(
      `${module.name}: it exports nothing made with sketch, defineSimulation or defineTask; ` +
        'is "export default" missing?',
    );
  const [explain, stem] = [explainerFor(module), stemOf(module)];
  const own = isTask(found) ? found.simulation : found;
  const simulation = imported.simulations.includes(own)
    ? await loadById(catalogue, own.id)
    : E.right(nameSketch(guardedSimulation(own, explain), stem));
  return E.map((each: Simulation) => ({
    simulation: each,
    task: isTask(found)
      ? { ...nameTask(guardedTask(found, explain), stem), simulation: each }
      : null,
  }))(simulation);
};
