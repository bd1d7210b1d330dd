/** A task: a goal and a score over any simulation. It changes no rule. */
import { checkTaskParts } from "./contract.js";
import type { Values } from "./fields.js";
import type { Learning } from "./learning.js";
import { DEFAULT_TICK_CAP } from "./limits.js";
import { orThrow, within } from "./problem.js";
import type { Simulation } from "./simulation.js";
import { capitalised } from "./words.js";

/** A preset's name, or the fields that differ from the defaults. */
export type ScenarioChoice = string | Values;

/** What `defineTask` takes. Each function is pure, and `seat` is the controller's. */
export interface TaskParts<World = unknown, Tally = unknown> {
  /** What to do, in a sentence or two. */
  readonly goal: string;
  /** Higher is better, and 100 is full marks. It is asked at any tick, not only the last. */
  score(tally: NoInfer<Tally>, world: World, seat: number): number;
  /** Without it, the simulation's first preset. */
  readonly scenario?: ScenarioChoice | ((seed: number) => ScenarioChoice);
  /** The controller takes the first seat of this role. Without it, the simulation's first role. */
  readonly role?: string;
  /** The most ticks in a run. */
  readonly ticks?: number;
  /** What the task has counted before the first tick. */
  readonly tally?: Tally | ((world: World, seat: number) => Tally);
  /** The tally after one more tick. */
  step?(tally: NoInfer<Tally>, world: World, seat: number): NoInfer<Tally>;
  /** Whether the run ends here. In place of true, it may give a sentence that says why. */
  done?(tally: NoInfer<Tally>, world: World, seat: number): boolean | string;
  /** A module's task is otherwise named for its file. */
  readonly id?: string;
  readonly title?: string;
  /** The idea behind a solution, which the page shows when it is asked to. */
  readonly hint?: string;
  /** These three take the place of the role's own. */
  readonly starter?: string;
  readonly pythonStarter?: string;
  readonly learning?: Learning;
}

type Defaulted = "role" | "ticks" | "id" | "title" | "step" | "done";

/** Without type arguments, the type stands for any task. */
export interface Task<World = unknown, Tally = unknown>
  extends
    Omit<TaskParts<World, Tally>, Defaulted | "scenario" | "tally">,
    Required<Pick<TaskParts<World, Tally>, Defaulted>> {
  readonly simulation: Simulation<World>;
  scenarioFor(seed: number): ScenarioChoice | undefined;
  firstTally(world: World, seat: number): Tally;
}

/** A task whose only starter of its own is in Python opens in that language. */
export const startsInPython = ({ starter, pythonStarter }: Task): boolean =>
  starter === undefined && pythonStarter !== undefined;

/** The id of a task that was given none. */
export const UNNAMED_TASK = "task";

/** "arena/follow-wall" as "Follow wall". */
export const titleFrom = (id: string): string =>
  capitalised(id.replace(/.*\//, "").replace(/[-_]+/g, " "));

const isMaker = <Tally, World>(
  tally: TaskParts<World, Tally>["tally"],
): tally is (world: World, seat: number) => Tally => typeof tally === "function";

/**
 * Makes a task, with defaults for the parts that are left out.
 * @throws A `TypeError` that names a part that is missing, malformed or misspelt.
 */
export const defineTask = <World, Tally = {}>(
  simulation: Simulation<World>,
  parts: TaskParts<World, Tally>,
): Task<World, Tally> => {
  orThrow(within("defineTask")(checkTaskParts(simulation, parts)));
  // A task that gives no tally has the empty one that `Tally` defaults to.
  const { scenario, tally = {} as Tally, id = UNNAMED_TASK, ...rest } = parts;
  return {
    ...rest,
    simulation,
    id,
    title: parts.title ?? titleFrom(id),
    role: parts.role ?? Object.keys(simulation.seats?.roles ?? {})[0],
    ticks: parts.ticks ?? DEFAULT_TICK_CAP,
    scenarioFor: typeof scenario === "function" ? scenario : () => scenario,
    firstTally: isMaker<Tally, World>(tally) ? tally : () => tally,
    step: parts.step ?? ((same) => same),
    done: parts.done ?? (() => false),
  };
};
