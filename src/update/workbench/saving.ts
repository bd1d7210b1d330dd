/** Saving the run or its scenario as a file, which needs nothing to be fetched. */
import * as E from "fp-ts/lib/Either.js";
import type { Header } from "../../model/recording/line-codecs.js";
import { scenarioFileText } from "../../model/scenario-text.js";
import { opening } from "../../model/simulation.js";
import { shownScenario } from "../../model/workbench/drafts.js";
import type { Export } from "../../model/workbench/messages.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { hasOtherRules, isEditing, type Run } from "../../model/workbench/run.js";
import { OTHER_RULES } from "./branches.js";
import { newRun } from "./parts/run.js";

/** Goes on with the run on the stage. While a scene is being edited, that is the scene's start. */
export const withShownRun = (model: Model, use: (run: Run) => Model): Model => {
  const { id, simulation, header } = model.run;
  if (!isEditing(model.run)) return use(model.run);
  const start = opening(simulation, { scenario: shownScenario(model.run), seed: header.seed });
  const run = E.flatMap(start, (first) => newRun(id, simulation, first, []));
  return E.isRight(run)
    ? use(run.right)
    : withNotice(model, `This scene cannot start yet: ${run.left.message}`, "error");
};

export const downloadScenario = (model: Model, header: Header): Model =>
  withCommand(model, {
    type: "download",
    name: `${header.simulation}-scenario.json`,
    text: scenarioFileText(model.run.simulation, header),
  });

export const exportFile = (model: Model, what: Export): Model =>
  withShownRun(model, (run) => {
    if (what === "scenario") return downloadScenario(model, run.header);
    return hasOtherRules(run)
      ? withNotice(model, OTHER_RULES, "error")
      : withCommand(model, { type: "downloadRun", run, gzip: what === "gzip" });
  });
