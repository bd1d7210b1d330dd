/** What the Code panel's controls do. */
import type { CodeMsg } from "../../model/workbench/code.js";
import { withCommand, withNotice, type Model } from "../../model/workbench/model.js";
import { fileNameOf, PANEL_SOURCE, sourceOf } from "../../model/workbench/panel-source.js";
import { rolesOf } from "../../model/workbench/queries.js";
import { updateCode } from "./parts/code.js";
import { resume } from "./playback.js";
import { reseat } from "./seats.js";

export const tellCode = (model: Model, msg: CodeMsg): Model => {
  const [code, ...commands] = updateCode(model.code, msg, model.run.simulation);
  return withCommand({ ...model, code }, ...commands);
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
  return first < 0
    ? withNotice(model, `This scenario has no ${role} seat.`, "error")
    : resume(reseat(model, held.length > 0 ? held : [first], PANEL_SOURCE));
};

export const downloadSource = (model: Model): Model => {
  const { code, run } = model;
  const [name, text] = [fileNameOf(code, run.simulation), sourceOf(code, run.simulation)];
  return withCommand(model, { type: "download", name, text });
};
