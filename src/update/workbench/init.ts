import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Result } from "../../model/problem.js";
import { seedRandom } from "../../model/random.js";
import {
  findSimulation,
  opening,
  type Simulation,
  type StartOptions,
} from "../../model/simulation.js";
import { UNTOUCHED } from "../../model/workbench/form.js";
import type { Model } from "../../model/workbench/model.js";
import type { Shelves } from "../../model/workbench/stored.js";
import { withFormalities } from "./live.js";
import { atHeadOf, firstSight, freshRun } from "./runs.js";

export interface WorkbenchOptions extends StartOptions {
  /** The simulations to offer. */
  readonly simulations: readonly Simulation[];
  /** The id of the one to open with. By default, the first. */
  readonly simulation?: string;
  /** A World to start from, in place of the scenario's own. */
  readonly world?: unknown;
  /** Ticks a second, in place of the simulation's own rate. */
  readonly tickRate?: number;
}

/** What the page knows of its surroundings when it starts. */
export interface Surroundings {
  readonly address: string;
  /** A seed from outside, for the first map and those after it. */
  readonly entropy: number;
  readonly shelves: Shelves;
}

export const init = (options: WorkbenchOptions, around: Surroundings): Result<Model> =>
  pipe(
    findSimulation(options.simulations, options.simulation ?? options.simulations[0]?.id ?? ""),
    E.bindTo("simulation"),
    E.bind("start", ({ simulation }) =>
      opening(simulation, { scenario: options.scenario, seed: options.seed ?? around.entropy }),
    ),
    E.map(({ simulation, start }) =>
      withFormalities({
        simulations: options.simulations,
        address: around.address,
        random: seedRandom(around.entropy),
        tickRate: options.tickRate ?? null,
        ...firstSight(simulation),
        ...atHeadOf(
          freshRun(0, simulation, { ...start, world: options.world ?? start.world }, new Map()),
        ),
        branches: [],
        parked: new Map(),
        nextRunId: 1,
        mode: "ready",
        stage: { width: 800, height: 600 },
        past: null,
        plot: null,
        panel: "status",
        form: UNTOUCHED,
        savedRuns: null,
        doomed: null,
        shelves: around.shelves,
        dialog: null,
        notice: null,
        commands: [],
      }),
    ),
  );
