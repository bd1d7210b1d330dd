/** Text files that come in, and everything that goes out. */
import * as E from "fp-ts/lib/Either.js";
import { overriddenIn, rowsOf, type Values } from "../../model/fields.js";
import { within } from "../../model/problem.js";
import { parseScenarioFile, scenarioFileText } from "../../model/scenario-file.js";
import { opening, type Simulation } from "../../model/simulation.js";
import { listed, quoted } from "../../model/words.js";
import { fileNameOf, sourceOf } from "../../model/workbench/code.js";
import { isSourceFile, type Export, type TextFile } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { contextOf, lastRunOf } from "../../model/workbench/queries.js";
import { fileStem } from "../../model/workbench/run-file.js";
import { hasOtherRules } from "../../model/workbench/run.js";
import { OTHER_RULES } from "./branches.js";
import { pauseIfPlaying } from "./playback.js";
import { beginRun, closeSceneEditor } from "./runs.js";
import { tellCode } from "./tell.js";

const openSource = (model: Model, name: string, text: string): Model => {
  const { seats, title } = model.run.simulation;
  return seats
    ? { ...tellCode(model, { type: "sourceFile", name, text }), panel: "code" }
    : withNotice(model, `${name}: ${title} takes no controllers`, "error");
};

/** A file that holds every field may have values that another takes the place of. */
const unusedRemark = ({ fields }: Simulation, scenario: Values): string => {
  const rows = rowsOf(fields);
  const unused = overriddenIn(fields, scenario).filter(
    (name) => scenario[name] !== rows[name].default,
  );
  return unused.length === 0
    ? ""
    : ` Its "${rows[unused[0]].unless}" takes the place of its ${listed(unused.map(quoted), "and")}.`;
};

export const openTextFile = (model: Model, file: TextFile): Model => {
  const { name, text, simulation = model.run.simulation } = file;
  if (isSourceFile(name)) return openSource(model, name, text);
  const { header } = lastRunOf(model, simulation) ?? {};
  const read = within(name)(
    E.flatMap(parseScenarioFile(simulation, text, header?.scenario), ({ scenario, seed }) =>
      opening(simulation, { scenario, seed: seed ?? (header ?? model.run.header).seed }),
    ),
  );
  if (E.isLeft(read)) return withNotice(model, read.left.message, "error");
  const next = beginRun(closeSceneEditor(model), simulation, read.right);
  if (next.run.id === model.run.id) return next;
  return withNotice(next, `Opened ${name}.${unusedRemark(simulation, next.run.header.scenario)}`);
};

export const exportFile = (model: Model, what: Export): Model => {
  const { run, code } = model;
  const { cursor } = model.timeline;
  const download = (name: string, text: string): Model =>
    withCommand(model, { type: "download", name, text });
  switch (what) {
    case "recording":
    case "gzip":
      return hasOtherRules(run)
        ? withNotice(model, OTHER_RULES, "error")
        : withCommand(model, { type: "downloadRun", run, gzip: what === "gzip" });
    case "scenario":
      return download(
        `${run.simulation.id}-scenario.json`,
        scenarioFileText(run.simulation, run.header),
      );
    case "code":
      return download(fileNameOf(code, run.simulation), sourceOf(code, run.simulation));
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
  return withCommand(paused, { type: "makeLink", run: paused.run });
};

export const showLink = (model: Model, fragment: string | null): Model => ({
  ...model,
  notice: null,
  dialog: { type: "share", link: fragment && model.setup.address + fragment },
});
