/** What a command's `<simulation>` names: a simulation by itself, or a task over one. */
import * as E from "fp-ts/lib/Either.js";
import { isObject } from "./codec.js";
import { seedIn } from "./fields.js";
import { refuse, within, type Result } from "./problem.js";
import type { SeatRequest } from "./seating.js";
import type { Role } from "./seats.js";
import { DEFAULT_SEED, opening, scenarioOf } from "./simulation.js";
import type { Opening, Simulation, StartOptions } from "./simulation.js";
import { seatFor } from "./task-progress.js";
import type { Task } from "./task.js";
import { unknownName } from "./words.js";

export interface Playable {
  readonly simulation: Simulation;
  readonly task: Task | null;
}

export const playableOf = (given: Simulation | Task): Playable =>
  "simulation" in given
    ? { simulation: given.simulation, task: given }
    : { simulation: given, task: null };

/** The role of a controller that names none. */
export const usualRole = ({ simulation, task }: Playable): string =>
  task?.role ?? Object.keys(simulation.seats?.roles ?? {})[0];

/** The role that is asked for, if the simulation has it and the task is for it. */
export const checkedRole = (playable: Playable, role = usualRole(playable)): Result<string> => {
  const { simulation, task } = playable;
  const roles = Object.keys(simulation.seats?.roles ?? {});
  if (!roles.includes(role)) return refuse(unknownName("role", role, roles));
  return task === null || task.role === role
    ? E.right(role)
    : refuse(`${task.id} is a task for the role "${task.role}", not "${role}"`);
};

/** The role, with whatever the task puts in the place of its parts. */
export const roleIn = (task: Task | null, name: string, role: Role): Role =>
  task?.role === name
    ? {
        ...role,
        starter: task.starter ?? role.starter,
        pythonStarter: task.pythonStarter ?? role.pythonStarter,
        learning: task.learning ?? role.learning,
      }
    : role;

/** The whole scenario for a seed. A preset's name takes the place of a task's, and fields are laid over it. */
export const scenarioFor = (
  { simulation, task }: Playable,
  given: unknown,
  seed: number,
): Result<unknown> => {
  if (task === null || (given !== undefined && !isObject(given)))
    return scenarioOf(simulation, given);
  const own = within(`the scenario of ${task.id}`)(scenarioOf(simulation, task.scenarioFor(seed)));
  return E.flatMap(own, (scenario) => scenarioOf(simulation, { ...Object(scenario), ...given }));
};

/** A run at tick 0, or the reason that it cannot start. */
export const openingFor = (
  { simulation, task }: Playable,
  options: StartOptions = {},
): Result<Opening> => {
  if (task === null) return opening(simulation, options);
  const start = E.flatMap(seedIn(simulation.fields, options.scenario), (named) => {
    const seed = options.seed ?? named ?? DEFAULT_SEED;
    return E.flatMap(scenarioFor({ simulation, task }, options.scenario, seed), (scenario) =>
      opening(simulation, { scenario, seed }),
    );
  });
  return E.isRight(start) && seatFor(task, start.right.world) < 0
    ? refuse(`${task.id}: its scenario has no "${task.role}" seat on seed ${start.right.seed}`)
    : start;
};

/** A task's controller takes only the first seat of its role, and the others keep their defaults. */
export const requestsFor = <Request extends SeatRequest<unknown>>(
  { task }: Playable,
  world: unknown,
  requests: readonly Request[],
): readonly Request[] =>
  task !== null && requests.filter(({ role }) => role === task.role).length === 1
    ? requests.map((each) =>
        each.role === task.role ? { ...each, seat: seatFor(task, world) } : each,
      )
    : requests;
