/** Opening a scenario's file. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { within } from "../../model/problem.js";
import { opening } from "../../model/simulation.js";
import type { Form } from "../../model/workbench/form.js";
import type { ScenarioRead } from "../../model/workbench/messages.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { lastRunOf } from "../../model/workbench/queries.js";
import { beginRun } from "./runs.js";

export const openScenario = (model: Model, read: ScenarioRead): Model => {
  const { simulation, fields, isWhole } = read;
  const { header } = lastRunOf(model, simulation) ?? {};
  const scenario = isWhole ? fields : { ...header?.scenario, ...fields };
  const seed = read.seed ?? (header ?? model.run.header).seed;
  const start = within(read.name)(opening(simulation, { scenario, seed }));
  if (E.isLeft(start)) return withNotice(model, start.left.message, "error");
  const next = beginRun(model, simulation, start.right);
  if (next.run.id === model.run.id) return next;
  // A file that is opened for one field answers whatever was typed there.
  const unanswered = (byField: Form["drafts"]): Form["drafts"] =>
    R.filterWithIndex((field: string) => isWhole || !(field in fields))(byField);
  const form = { drafts: unanswered(next.form.drafts), errors: unanswered(next.form.errors) };
  return withNotice({ ...next, form }, read.remark);
};
