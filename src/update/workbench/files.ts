/** Text files that come in, and everything that goes out. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { within } from "../../model/problem.js";
import type { Header } from "../../model/recording/lines.js";
import { scenarioFileText } from "../../model/scenario-text.js";
import { opening } from "../../model/simulation.js";
import { fileNameOf, sourceOf } from "../../model/workbench/code.js";
import { shownScenario } from "../../model/workbench/drafts.js";
import type { Form } from "../../model/workbench/form.js";
import type { Export, ScenarioRead } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { contextOf, lastRunOf } from "../../model/workbench/queries.js";
import { fileStem } from "../../model/workbench/run-file.js";
import { hasOtherRules, isEditing, type Run } from "../../model/workbench/run.js";
import { OTHER_RULES } from "./branches.js";
import { newRun } from "./parts/run.js";
import { pauseIfPlaying } from "./playback.js";
import { beginRun } from "./runs.js";
import { tellCode } from "./tell.js";

export const openSource = (model: Model, name: string, text: string): Model => {
  const { seats, title } = model.run.simulation;
  return seats
    ? { ...tellCode(model, { type: "sourceFile", name, text }), panel: "code" }
    : withNotice(model, `${name}: ${title} takes no controllers`, "error");
};

export const openScenario = (model: Model, read: ScenarioRead): Model => {
  const { simulation, fields, isWhole } = read;
  const { header } = lastRunOf(model, simulation) ?? {};
  const scenario = { ...header?.scenario, ...fields };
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

/** Goes on with the run on the stage. While a scene is being edited, that is the scene's start. */
const withShownRun = (model: Model, use: (run: Run) => Model): Model => {
  const { id, simulation, header } = model.run;
  if (!isEditing(model.run)) return use(model.run);
  const start = opening(simulation, { scenario: shownScenario(model.run), seed: header.seed });
  const run = E.flatMap(start, (first) => newRun(id, simulation, first, []));
  return E.isRight(run)
    ? use(run.right)
    : withNotice(model, `This scene cannot start yet: ${run.left.message}`, "error");
};

const download = (model: Model, name: string, text: string): Model =>
  withCommand(model, { type: "download", name, text });

export const downloadScenario = (model: Model, header: Header): Model =>
  download(
    model,
    `${header.simulation}-scenario.json`,
    scenarioFileText(model.run.simulation, header),
  );

export const exportFile = (model: Model, what: Export): Model => {
  const { code, run } = model;
  const { cursor } = model.timeline;
  switch (what) {
    case "recording":
    case "gzip":
      return withShownRun(model, (shown) =>
        hasOtherRules(shown)
          ? withNotice(model, OTHER_RULES, "error")
          : withCommand(model, { type: "downloadRun", run: shown, gzip: what === "gzip" }),
      );
    case "scenario":
      return withShownRun(model, ({ header }) => downloadScenario(model, header));
    case "code":
      return download(model, fileNameOf(code, run.simulation), sourceOf(code, run.simulation));
    case "svg":
    case "png":
      return withCommand(model, {
        type: "downloadPicture",
        name: `${fileStem(run)}-tick-${cursor.tick}.${what}`,
        format: what,
        simulation: run.simulation,
        world: cursor.world,
        context: contextOf(model),
      });
  }
};

export const requestLink = (model: Model): Model => {
  const paused = pauseIfPlaying(model);
  return withShownRun(paused, (run) => withCommand(paused, { type: "makeLink", run }));
};

export const showLink = (model: Model, fragment: string | null): Model => ({
  ...model,
  notice: null,
  dialog: { type: "share", link: fragment && model.setup.address + fragment },
});
