/** Going on from a past tick, and returning to a future that was left. */
import { keptWhile } from "../../model/log.js";
import { cutAt } from "../../model/recording/history.js";
import { noticing, type Choice, type Model } from "../../model/workbench/model.js";
import { hasOtherRules } from "../../model/workbench/queries.js";
import type { Run } from "../../model/workbench/run.js";
import { currentChoices } from "../../model/workbench/seating.js";
import { released, withFormalities } from "./live.js";
import { atHeadOf, seated } from "./runs.js";

/** Older futures stay in the list of saved runs. */
const MOST_BRANCHES = 20;

export const OTHER_RULES = "Other rules made this run. Recompute it under today's rules first.";

/** Goes on from the cursor as a new run, with fresh controllers. The future that is left is kept. */
export const branched = (model: Model, choices = currentChoices(model)): Model => {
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

/** Puts `spec` in these seats, for the runs to come. */
export const chosen = (
  { choices, run, cursor }: Model,
  seats: readonly number[],
  spec: Choice["spec"],
): ReadonlyMap<number, Choice> => {
  const roles = run.simulation.seats?.list(cursor.world) ?? [];
  const made = seats.map((seat): [number, Choice] => [seat, { role: roles[seat], spec }]);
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
