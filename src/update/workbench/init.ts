import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Catalogue } from "../../model/catalogue.js";
import { seedIn } from "../../model/fields.js";
import type { Result } from "../../model/problem.js";
import { seedRandom } from "../../model/random.js";
import { opening, type Simulation, type StartOptions } from "../../model/simulation.js";
import { WHOLE_SCENE } from "../../model/workbench/camera.js";
import { NO_CHALLENGES } from "../../model/workbench/challenges.js";
import { codeFor } from "../../model/workbench/code.js";
import { UNTOUCHED } from "../../model/workbench/form.js";
import { NOTHING_INSPECTED } from "../../model/workbench/inspector.js";
import type { Model, Setup } from "../../model/workbench/model.js";
import { storageOf, type Collections } from "../../model/workbench/storage.js";
import { READY, timelineAt } from "../../model/workbench/timeline.js";
import { answerFormality } from "./live.js";
import { newRun } from "./parts/run.js";

export interface FirstRunOptions extends StartOptions {
  /** A World to start from, in place of the scenario's own. */
  readonly world?: unknown;
  /** Ticks a second, in place of the simulation's own rate. */
  readonly tickRate?: number;
}

export interface WorkbenchOptions extends FirstRunOptions {
  readonly catalogue: Catalogue;
  /** The one to open with. The others are loaded when the user goes to them. */
  readonly simulation: Simulation;
  readonly ladder?: Setup["ladder"];
}

/** What the page knows of its surroundings when it starts. */
export interface Surroundings {
  readonly address: string;
  /** A seed from outside, for the first map and those after it. */
  readonly entropy: number;
  readonly stored: Collections;
}

export const init = (
  { catalogue, simulation, scenario, seed, world, tickRate, ladder = null }: WorkbenchOptions,
  { address, entropy, stored }: Surroundings,
): Result<Model> =>
  pipe(
    seedIn(simulation.fields, scenario),
    E.flatMap((named) => opening(simulation, { scenario, seed: seed ?? named ?? entropy })),
    E.flatMap((start) => newRun(0, simulation, { ...start, world: world ?? start.world }, [])),
    E.map((run) =>
      answerFormality({
        setup: { catalogue, address, tickRate: tickRate ?? null, ladder },
        random: seedRandom(entropy),
        nextRunId: 1,
        run,
        branches: [],
        ghost: null,
        catchUp: null,
        suspended: new Map(),
        awaited: null,
        timeline: timelineAt(run.history.head, READY),
        camera: { framing: WHOLE_SCENE, stage: { width: 800, height: 600 }, fingers: [] },
        inspector: NOTHING_INSPECTED,
        form: UNTOUCHED,
        code: codeFor(simulation, stored.sources),
        challenges: NO_CHALLENGES,
        storage: storageOf(stored),
        panel: "status",
        dialog: null,
        notice: null,
        backlog: [],
        commands: [],
      }),
    ),
  );
