/** Starting a run, and branching from one. */
import * as E from "fp-ts/lib/Either.js";
import { seatedAs } from "../../model/launch.js";
import { keptWhile } from "../../model/log.js";
import { withDice } from "../../model/random.js";
import { cutAt, historyFrom } from "../../model/recording/history.js";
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
import { hasOtherRules, needsOf } from "../../model/workbench/queries.js";
import { runOf, type Run } from "../../model/workbench/run.js";
import { entrantsFor } from "../../model/workbench/seating.js";
import { released, withFormalities } from "./live.js";

/** Seeds for new maps are short enough to read out. */
const MOST_SEED = 99_999;

const seated = (run: Run, choices: ReadonlyMap<number, Choice>): Run => {
  const { simulation, header, history } = run;
  const entrants = entrantsFor(simulation, history.head.world, choices);
  const controllers = [...entrants].map(([seat, entrant]) => seatedAs(entrant, seat));
  return { ...run, entrants, header: headerOf(simulation, header, controllers) };
};

export const freshRun = (
  id: number,
  simulation: Simulation,
  start: Opening,
  choices: ReadonlyMap<number, Choice>,
): Run => {
  const [header, history] = [headerOf(simulation, start), historyFrom(start.world)];
  const run = seated(runOf({ id, simulation, header, history, origin: "live" }), choices);
  const isHelped = [...choices.values()].some(({ entrant }) => entrant?.type === "script");
  return { ...run, unaided: !run.entrants.has(0) && !isHelped };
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
    ...(isSame ? {} : firstSight(simulation)),
    ...(isSameSize ? {} : { camera: WHOLE_SCENE }),
    ...(needsOf(model).editing ? { ui: simulation.ui?.init ?? null } : {}),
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
  const choices = simulation === model.run.simulation ? model.choices : new Map();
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

export const focused = (model: Model): Model => commanding(model, { type: "focusScene" });

/** Older futures stay in the list of saved runs. */
const MOST_BRANCHES = 20;

export const OTHER_RULES = "Other rules made this run. Recompute it under today's rules first.";

/** Goes on from the cursor as a new run, with fresh controllers. The future that is left is kept. */
export const branched = (model: Model, choices = model.choices): Model => {
  const { run, cursor } = model;
  if (hasOtherRules(run)) return noticing(model, OTHER_RULES, "error");
  if (model.seeking !== null || run.simulation.outcome(cursor.world) !== null) return model;
  const branch: Run = {
    ...run,
    id: model.nextRunId,
    history: cutAt(run.history, cursor),
    origin: "live",
    unaided: false,
    forkedAt: cursor.tick,
    marks: keptWhile(run.marks, ({ tick }) => tick <= cursor.tick),
    marking: run.marking !== null && run.marking.tick < cursor.tick ? run.marking : null,
    faults: run.faults.filter(({ tick }) => tick < cursor.tick),
    notes: keptWhile(run.notes, ({ tick }) => tick < cursor.tick),
  };
  const next: Model = {
    ...model,
    ...atHeadOf(seated(branch, choices)),
    choices,
    mode: "ready",
    branches: [...model.branches, run].slice(-MOST_BRANCHES),
    nextRunId: model.nextRunId + 1,
  };
  return withFormalities(released(next));
};

/** Puts `entrant` in these seats, for the runs to come. */
export const chosen = (
  { choices, run, cursor }: Model,
  seats: readonly number[],
  entrant: Choice["entrant"],
): ReadonlyMap<number, Choice> => {
  const roles = run.simulation.seats?.list(cursor.world) ?? [];
  const made = seats.map((seat): [number, Choice] => [seat, { role: roles[seat], entrant }]);
  return new Map([...choices, ...made]);
};

export const takenOver = (model: Model): Model => branched(model, chosen(model, [0], null));

/** Goes back to a future that was left. It can be watched, or gone on with as a branch again. */
export const returnedTo = (model: Model, id: number): Model => {
  const kept = model.branches.find((branch) => branch.id === id);
  if (kept === undefined) return model;
  const left = released(model).run;
  return {
    ...model,
    ...atHeadOf({ ...kept, origin: "opened" }),
    mode: "paused",
    branches: model.branches.map((branch) => (branch === kept ? left : branch)),
  };
};
