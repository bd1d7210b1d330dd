/** Text files that come in, and everything that goes out. */
import * as E from "fp-ts/lib/Either.js";
import { within, type Result } from "../../model/problem.js";
import { parseOwnFile, parseScenario, scenarioText } from "../../model/scenario-file.js";
import { opening } from "../../model/simulation.js";
import { fileNameOf, sourceOf } from "../../model/workbench/code.js";
import type { Export } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { contextOf } from "../../model/workbench/queries.js";
import { fileStem } from "../../model/workbench/run-file.js";
import { hasOtherRules } from "../../model/workbench/run.js";
import { OTHER_RULES } from "./branches.js";
import { pauseIfPlaying } from "./playback.js";
import { beginRun, closeSceneEditor } from "./runs.js";
import { tellCode } from "./tell.js";

/** A scenario, or one of the simulation's own files, which then fills in its field. */
const scenarioFrom = ({ run }: Model, name: string, text: string): Result<unknown> => {
  const isJson = /\.json$/i.test(name) || text.trimStart().startsWith("{");
  const own = isJson ? null : parseOwnFile(run.simulation.fields, text);
  return own === null
    ? parseScenario(run.simulation, text)
    : E.map((field: object) => ({ ...run.header.scenario, ...field }))(own);
};

export const openTextFile = (model: Model, name: string, text: string): Model => {
  const { simulation, header } = model.run;
  if (/\.[cm]?[jt]s$/i.test(name))
    return simulation.seats
      ? { ...tellCode(model, { type: "sourceFile", name, text }), panel: "code" }
      : withNotice(model, `${name}: ${simulation.title} takes no controllers`, "error");
  const start = within(name)(
    E.flatMap(scenarioFrom(model, name, text), (scenario) =>
      opening(simulation, { scenario, seed: header.seed }),
    ),
  );
  if (E.isLeft(start)) return withNotice(model, start.left.message, "error");
  const next = beginRun(closeSceneEditor(model), simulation, start.right);
  return next.notice === null ? withNotice(next, `Opened ${name}.`) : next;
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
      return download(`${run.simulation.id}-scenario.json`, scenarioText(run.header.scenario));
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
