/** Going on from a past tick, and returning to a future that was left. */
import * as E from "fp-ts/lib/Either.js";
import { requestSeats, requestsToPlan } from "../../model/workbench/code.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { rolesOf } from "../../model/workbench/queries.js";
import { hasOtherRules, isOverAt } from "../../model/workbench/run.js";
import { PAUSED, READY } from "../../model/workbench/timeline.js";
import { answerFormality, releaseInputs } from "./live.js";
import { branchAt } from "./parts/run.js";
import { showRun } from "./runs.js";

/** Older futures stay in the list of saved runs. */
const MOST_BRANCHES = 20;

export const OTHER_RULES = "Other rules made this run. Recompute it under today's rules first.";

/** Goes on from the cursor as a new run, seated as `code` asks. The future that is left is kept. */
export const branchHere = (model: Model, code = model.code): Model => {
  const { run, nextRunId } = model;
  const { cursor, playback } = model.timeline;
  if (hasOtherRules(run)) return withNotice(model, OTHER_RULES, "error");
  if (playback.type === "seeking" || isOverAt(run, cursor)) return model;
  const branch = branchAt(run, cursor, nextRunId, requestsToPlan(code, run.simulation));
  if (E.isLeft(branch)) return withNotice(model, branch.left.message, "error");
  const branches = [...model.branches, run].slice(-MOST_BRANCHES);
  return answerFormality(releaseInputs(showRun({ ...model, code, branches }, branch.right, READY)));
};

/** Branches with the person in the first seat. */
export const takeOver = (model: Model): Model =>
  branchHere(model, requestSeats(model.code, rolesOf(model), [{ seat: 0, spec: null }]));

/** Goes back to a future that was left. It can be watched, or gone on with as a branch again. */
export const returnToBranch = (model: Model, id: number): Model => {
  const kept = model.branches.find((branch) => branch.id === id);
  if (kept === undefined) return model;
  const left = releaseInputs(model).run;
  const branches = model.branches.map((branch) => (branch === kept ? left : branch));
  return showRun({ ...model, branches }, { ...kept, origin: "opened" }, PAUSED);
};
