/** The settings form. Nothing in it touches the run until it is applied and found good. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { rowsOf } from "../../model/fields.js";
import { Seed } from "../../model/random.js";
import { opening } from "../../model/simulation.js";
import { SEED_FIELD, valueOf } from "../../model/workbench/form.js";
import { focusScene, type Model } from "../../model/workbench/model.js";
import { beginRun } from "./runs.js";

const rowOf = ({ run }: Model, field: string) =>
  field === SEED_FIELD ? { codec: Seed } : rowsOf(run.simulation.fields)[field];

const readDrafts = (model: Model, drafts: Model["form"]["drafts"]) =>
  R.partitionMapWithIndex((field: string, draft: string) =>
    E.mapLeft(({ message }: { message: string }) => message)(valueOf(rowOf(model, field), draft)),
  )(drafts);

export const editField = (model: Model, field: string, text: string): Model => {
  const drafts = { ...model.form.drafts, [field]: text };
  return { ...model, form: { drafts, errors: readDrafts(model, drafts).left } };
};

export const applySettings = (model: Model): Model => {
  const { simulation, header } = model.run;
  const { left: errors, right: values } = readDrafts(model, model.form.drafts);
  if (!R.isEmpty(errors)) return model;
  const { [SEED_FIELD]: seed = header.seed, ...fields } = values;
  const scenario = { ...header.scenario, ...fields };
  const start = opening(simulation, { scenario, seed: Number(seed) });
  if (E.isRight(start)) return focusScene(beginRun(model, simulation, start.right));

  const { field = "", message } = start.left;
  const [root] = field.split(/[.[]/);
  const place = root in rowsOf(simulation.fields) ? root : "";
  const cause = field === place ? message.replace(`${field}: `, "") : message;
  return { ...model, form: { ...model.form, errors: { [place]: cause } } };
};
