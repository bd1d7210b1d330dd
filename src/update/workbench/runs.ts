/** Starting a run. */
import * as E from "fp-ts/lib/Either.js";
import { seatedAs } from "../../model/launch.js";
import { withDice } from "../../model/random.js";
import { historyFrom } from "../../model/recording/history.js";
import { headerOf } from "../../model/recording/lines.js";
import {
  opening,
  type Opening,
  type Simulation,
  type StartOptions,
} from "../../model/simulation.js";
import { WHOLE_SCENE } from "../../model/workbench/camera.js";
import { UNTOUCHED } from "../../model/workbench/form.js";
import {
  commanding,
  noticing,
  NORMAL_SPEED,
  type Choice,
  type Model,
} from "../../model/workbench/model.js";
import { needsOf } from "../../model/workbench/queries.js";
import { runOf, type Run } from "../../model/workbench/run.js";
import { currentChoices, specsFor } from "../../model/workbench/seating.js";
import { released, withFormalities } from "./live.js";

/** Seeds for new maps are short enough to read out. */
export const MOST_SEED = 99_999;

export const seated = (run: Run, choices: ReadonlyMap<number, Choice>): Run => {
  const { simulation, header, history } = run;
  const specs = specsFor(simulation, history.head.world, choices);
  const controllers = [...specs].map(([seat, spec]) => seatedAs(spec, seat));
  return { ...run, specs, header: headerOf(simulation, header, controllers) };
};

export const freshRun = (
  id: number,
  simulation: Simulation,
  start: Opening,
  choices: ReadonlyMap<number, Choice>,
): Run => {
  const [header, history] = [headerOf(simulation, start), historyFrom(start.world)];
  const run = seated(runOf({ id, simulation, header, history, origin: "live" }), choices);
  const isHelped = [...choices.values()].some(({ spec }) => spec?.type === "script");
  return { ...run, unaided: !run.specs.has(0) && !isHelped };
};

/** The part of the model that belongs to one simulation, as it is at first. */
export const firstSight = (
  simulation: Simulation,
): Pick<Model, "ui" | "choices" | "camera" | "speed" | "selection" | "unfolded" | "role"> => ({
  ui: simulation.ui?.init ?? null,
  choices: new Map(),
  camera: WHOLE_SCENE,
  speed: NORMAL_SPEED,
  selection: null,
  unfolded: {},
  role: Object.keys(simulation.seats?.roles ?? {})[0] ?? "",
});

/** The part of the model that belongs to one run, with that run's head on show. */
export const atHeadOf = (
  run: Run,
): Pick<Model, "run" | "cursor" | "seeking" | "loading" | "due" | "ending" | "fingers"> => ({
  run,
  cursor: run.history.head,
  seeking: null,
  loading: null,
  due: 0,
  ending: { isBest: false },
  fingers: [],
});

/** Sets the present simulation aside as it stands, for when the user comes back to it. */
const parking = (model: Model): Model["parked"] => {
  const { run, cursor, ui, choices, camera, selection, role, branches, mode } = released(model);
  // Its controllers end now, so going on with them later has to be a branch.
  const isCutOff = run.specs.size > 0 && run.history.head.tick > 0;
  const kept: Run = isCutOff ? { ...run, origin: "opened" } : run;
  const sitting = { run: kept, cursor, ui, choices, camera, selection, role, branches };
  return new Map(model.parked).set(run.simulation.id, {
    ...sitting,
    mode: mode === "ready" && !isCutOff ? mode : "paused",
  });
};

/** Puts a run that has nothing to do with the present one in its place. */
export const replacedBy = (model: Model, run: Run): Model => {
  const { simulation } = run;
  const isSame = simulation === model.run.simulation;
  const isSameSize =
    isSame &&
    JSON.stringify(simulation.bounds(run.history.head.world)) ===
      JSON.stringify(simulation.bounds(model.cursor.world));
  return {
    ...model,
    ...(isSame ? {} : { ...firstSight(simulation), parked: parking(model) }),
    ...(isSameSize ? {} : { camera: WHOLE_SCENE }),
    ...atHeadOf(run),
    panel: model.panel === "code" && !simulation.seats ? "status" : model.panel,
    mode: "ready",
    branches: [],
    nextRunId: Math.max(model.nextRunId, run.id + 1),
    form: UNTOUCHED,
    notice: null,
  };
};

export const begun = (model: Model, simulation: Simulation, start: Opening): Model => {
  const choices = simulation === model.run.simulation ? currentChoices(model) : new Map();
  return withFormalities(replacedBy(model, freshRun(model.nextRunId, simulation, start, choices)));
};

/** A new run, or the present one untouched with the reason that the new one cannot start. */
export const started = (model: Model, simulation: Simulation, options: StartOptions): Model =>
  E.match(
    ({ message }: { message: string }) => noticing(model, message, "error"),
    (start: Opening) => begun(model, simulation, start),
  )(opening(simulation, options));

export const restarted = (model: Model, fields: object = {}): Model => {
  const { simulation, header } = model.run;
  return started(model, simulation, { ...header, scenario: { ...header.scenario, ...fields } });
};

export const onNewMap = (model: Model, simulation: Simulation, scenario?: unknown): Model => {
  const [seed, random] = withDice(model.random, (dice) => dice.integer(1, MOST_SEED));
  return started({ ...model, random }, simulation, { scenario, seed });
};

/** Goes to another simulation: to where it was left, or to a new map. */
export const switchedTo = (model: Model, simulation: Simulation): Model => {
  if (simulation === model.run.simulation) return model;
  const sitting = model.parked.get(simulation.id);
  return sitting === undefined
    ? onNewMap(model, simulation)
    : { ...replacedBy(model, sitting.run), ...sitting };
};

/** Closes the scene editor, which would hide a file that has just been opened. */
export const outOfEditor = (model: Model): Model =>
  needsOf(model).editing ? { ...model, ui: model.run.simulation.ui?.init ?? null } : model;

export const focused = (model: Model): Model => commanding(model, { type: "focusScene" });
