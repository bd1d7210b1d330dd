/** What the Code panel's controls do. */
import { firstDifference } from "../../model/difference.js";
import type { CodeMsg } from "../../model/workbench/code.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import {
  fileNameOf,
  PANEL_SOURCE,
  panelSpec,
  sourceOf,
} from "../../model/workbench/panel-source.js";
import { rolesOf } from "../../model/workbench/queries.js";
import { isEditing, runsPanelSource } from "../../model/workbench/run.js";
import { isReady } from "../../model/workbench/timeline.js";
import { languageInUse, store, updateCode } from "./parts/code.js";
import { resume } from "./playback.js";
import { restart } from "./runs.js";
import { reseat } from "./seats.js";

/** Starts a challenge's run over if the source that is seated is no longer the editor's. */
export const withCurrentSource = (model: Model): Model => {
  const { code, run } = model;
  const seated = run.seating.find(({ seat }) => runsPanelSource(run, seat))?.spec;
  if (code.challenge === null || seated?.type !== "script" || isEditing(run)) return model;
  const { script } = panelSpec(code, run.simulation, code.role);
  return firstDifference(seated.script, script) === null ? model : restart(model);
};

export const tellCode = (model: Model, msg: CodeMsg): Model => {
  const [code, ...commands] = updateCode(model.code, msg, model.run.simulation);
  const next = withCommand({ ...model, code }, ...commands);
  // Start must play what is in the editor.
  return isReady(next.timeline) && next.run.history.head.tick === 0
    ? withCurrentSource(next)
    : next;
};

export const openSource = (model: Model, name: string, text: string): Model => {
  const { seats, title } = model.run.simulation;
  return seats
    ? { ...tellCode(model, { type: "sourceFile", name, text }), panel: "code" }
    : withNotice(model, `${name}: ${title} takes no controllers`, "error");
};

/** Runs the source as it now is, in the seats that have it, or else in its role's first seat. */
export const runPanelSource = (model: Model): Model => {
  const { role, requests } = model.code;
  const roles = rolesOf(model);
  const held = [...requests]
    .filter(([seat, { spec }]) => spec?.type === "panelSource" && roles[seat] === role)
    .map(([seat]) => seat);
  const first = roles.indexOf(role);
  const [code, ...commands] = store(model.code, languageInUse(model.code));
  const noted = withCommand({ ...model, code }, ...commands);
  return first < 0
    ? withNotice(model, `This scenario has no ${role} seat.`, "error")
    : resume(reseat(noted, held.length > 0 ? held : [first], PANEL_SOURCE));
};

export const downloadSource = (model: Model): Model => {
  const { code, run } = model;
  const [name, text] = [fileNameOf(code, run.simulation), sourceOf(code, run.simulation)];
  return withCommand(model, { type: "download", name, text });
};
