/** Text files that come in, and everything that goes out. */
import * as E from "fp-ts/lib/Either.js";
import { within, type Result } from "../../model/problem.js";
import { parseOwnFile, parseScenario, scenarioText } from "../../model/scenario-file.js";
import { opening } from "../../model/simulation.js";
import type { Export } from "../../model/workbench/messages.js";
import { commanding, noticing, type Model } from "../../model/workbench/model.js";
import { contextOf, hasOtherRules } from "../../model/workbench/queries.js";
import { fileStem } from "../../model/workbench/run.js";
import { fileNameOf, sourceOf } from "../../model/workbench/seating.js";
import { OTHER_RULES } from "./branches.js";
import { overwritten } from "./code.js";
import { begun, outOfEditor } from "./runs.js";
import { interrupted } from "./timeline.js";

/** A scenario, or one of the simulation's own files, which then fills in its field. */
const scenarioFrom = ({ run }: Model, name: string, text: string): Result<unknown> => {
  const isJson = /\.json$/i.test(name) || text.trimStart().startsWith("{");
  const own = isJson ? null : parseOwnFile(run.simulation.fields, text);
  return own === null
    ? parseScenario(run.simulation, text)
    : E.map((field: object) => ({ ...run.header.scenario, ...field }))(own);
};

export const openedText = (model: Model, name: string, text: string): Model => {
  const { simulation, header } = model.run;
  if (/\.[cm]?[jt]s$/i.test(name))
    return simulation.seats
      ? { ...overwritten(model, text, name), panel: "code" }
      : noticing(model, `${name}: ${simulation.title} takes no controllers`, "error");
  const start = within(name)(
    E.flatMap(scenarioFrom(model, name, text), (scenario) =>
      opening(simulation, { scenario, seed: header.seed }),
    ),
  );
  return E.isRight(start)
    ? noticing(begun(outOfEditor(model), simulation, start.right), `Opened ${name}.`)
    : noticing(model, start.left.message, "error");
};

export const exported = (model: Model, what: Export): Model => {
  const { run, cursor } = model;
  const download = (name: string, text: string): Model =>
    commanding(model, { type: "download", name, text });
  switch (what) {
    case "recording":
    case "gzip":
      return hasOtherRules(run)
        ? noticing(model, OTHER_RULES, "error")
        : commanding(model, { type: "downloadRun", run, gzip: what === "gzip" });
    case "scenario":
      return download(`${run.simulation.id}-scenario.json`, scenarioText(run.header.scenario));
    case "code":
      return download(fileNameOf(model, model.role), sourceOf(model, model.role));
    case "svg":
    case "png":
      return commanding(model, {
        type: "downloadPicture",
        name: `${fileStem(run)}-tick-${cursor.tick}.${what}`,
        format: what,
        simulation: run.simulation,
        world: cursor.world,
        context: contextOf(model),
      });
  }
};

export const sharing = (model: Model): Model => {
  const still = interrupted(model);
  return commanding(still, { type: "makeLink", run: still.run });
};

export const linked = (model: Model, fragment: string | null): Model => ({
  ...model,
  notice: null,
  dialog: { type: "share", link: fragment && model.address + fragment },
});
