/** The settings form. Nothing in it touches the run until it is applied and found good. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { rowsOf, type Values } from "../../model/fields.js";
import { Seed } from "../../model/random.js";
import { headerOf } from "../../model/recording/lines.js";
import { opening, type Opening } from "../../model/simulation.js";
import { shownScenario, type DraftsRead } from "../../model/workbench/drafts.js";
import { draftOf, valueOf } from "../../model/workbench/form-text.js";
import { SEED_FIELD, UNTOUCHED, type Form } from "../../model/workbench/form.js";
import { focusScene, type Model } from "../../model/workbench/model.js";
import { restoreUi } from "./drafts.js";
import { beginRun } from "./runs.js";
import { downloadScenario } from "./saving.js";

const rowOf = ({ run }: Model, field: string) =>
  field === SEED_FIELD ? { codec: Seed } : rowsOf(run.simulation.fields)[field];

const readDrafts = (model: Model, drafts: Form["drafts"]) =>
  R.partitionMapWithIndex((field: string, draft: string) =>
    E.mapLeft(({ message }: { message: string }) => message)(valueOf(rowOf(model, field), draft)),
  )(drafts);

/** Text that says what the field holds anyway is no change, so it never outlasts another run. */
export const typeIn = (model: Model, typed: Form["drafts"]): Model => {
  const rows = rowsOf(model.run.simulation.fields);
  const values: Values = { ...shownScenario(model.run), [SEED_FIELD]: model.run.header.seed };
  const drafts = R.filterWithIndex(
    (field: string, text: string) =>
      (field === SEED_FIELD || Object.hasOwn(rows, field)) &&
      text !== draftOf(rowOf(model, field).codec, values[field]),
  )({ ...model.form.drafts, ...typed });
  return { ...model, form: { drafts, errors: readDrafts(model, drafts).left } };
};

export const restoreDrafts = (model: Model, read: DraftsRead): Model =>
  read.simulation === model.run.simulation.id
    ? typeIn(restoreUi(model, read.ui, read.resumes), read.typed)
    : model;

export const discardSettings = (model: Model): Model => ({ ...model, form: UNTOUCHED });

/** Goes on with the start that the form shows, or puts the reason against it beside its field. */
const withTypedStart = (model: Model, use: (start: Opening) => Model): Model => {
  const { simulation, header } = model.run;
  const { left: errors, right: values } = readDrafts(model, model.form.drafts);
  if (!R.isEmpty(errors)) return model;
  const { [SEED_FIELD]: seed = header.seed, ...fields } = values;
  const scenario = { ...shownScenario(model.run), ...fields };
  const start = opening(simulation, { scenario, seed: Number(seed) });
  if (E.isRight(start)) return use(start.right);

  const { field = "", message } = start.left;
  const [root] = field.split(/[.[]/);
  const place = root in rowsOf(simulation.fields) ? root : "";
  const cause = field === place ? message.replace(`${field}: `, "") : message;
  return { ...model, form: { ...model.form, errors: { [place]: cause } } };
};

export const applySettings = (model: Model): Model =>
  withTypedStart(model, (start) => {
    const next = beginRun(model, model.run.simulation, start);
    return next.run.id === model.run.id ? next : focusScene(discardSettings(next));
  });

export const saveSettings = (model: Model): Model =>
  withTypedStart(model, (start) => downloadScenario(model, headerOf(model.run.simulation, start)));
