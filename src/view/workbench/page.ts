import type { ViewContext } from "../../model/presentation.js";
import { capitalised } from "../../model/words.js";
import type { Panel } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { contextOf } from "../../model/workbench/queries.js";
import { h, svg, type Child, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { button } from "../widgets.js";
import { code } from "./code.js";
import { closeButton, press } from "./controls.js";
import { dialog } from "./dialogs.js";
import { verdictOf } from "./ending.js";
import { inspector } from "./inspector.js";
import { savedRuns } from "./saved-runs.js";
import { settings } from "./settings.js";
import { stage } from "./stage.js";
import { status } from "./status.js";
import { STYLES } from "./styles.js";
import { timeline } from "./timeline.js";

type Context = ViewContext<unknown, unknown>;

/** Only the open panel is drawn, so a closed one costs nothing. */
const PANELS: readonly (readonly [Panel, (model: Model, context: Context) => readonly Child[]])[] =
  [
    ["status", status],
    ["settings", settings],
    ["inspect", inspector],
    ["code", code],
    ["runs", savedRuns],
  ];

const logo = (): VNode =>
  svg("svg", { viewBox: "0 0 24 24", class: "logo", "aria-hidden": "true" }, [
    svg("rect", { width: 24, height: 24, rx: 6, fill: colour("blue") }),
    svg("path", { d: "M5 9l4 3-4 3M10 7l6 5-6 5M19 6v12", stroke: colour("paper"), fill: "none" }),
  ]);

const header = ({ simulations, run }: Model): VNode =>
  h("header", {}, [
    h("h1", {}, [logo(), "Tickfold"]),
    h(
      "nav.tabs",
      { attrs: { "aria-label": "Simulations" } },
      simulations.map(({ id, title }) =>
        button(title, { type: "simulation", id }, { pressed: id === run.simulation.id }),
      ),
    ),
    h("div.tools", {}, [
      button("Open", press("open"), { hint: "Open a recording, a scenario or a controller" }),
      button("Save", { type: "export", what: "recording" }, { hint: "Save this run's recording" }),
      button("Share", press("share")),
      button("?", press("help"), { name: "Help" }),
      h("input", { attrs: { type: "file", hidden: true } }),
    ]),
  ]);

const side = (model: Model, context: Context): VNode => {
  const offered = PANELS.filter(([panel]) => panel !== "code" || model.run.simulation.seats);
  const content = PANELS.find(([panel]) => panel === model.panel)?.[1](model, context);
  const attrs = { tabindex: 0, role: "region", "aria-label": capitalised(model.panel) };
  return h("div.side", {}, [
    h(
      "nav.tabs",
      { attrs: { "aria-label": "Panels" } },
      offered.map(([panel]) =>
        button(capitalised(panel), { type: "panel", panel }, { pressed: panel === model.panel }),
      ),
    ),
    h("div.panel", { key: model.panel, attrs }, content),
  ]);
};

/** Live regions have to be there before their text is, or screen readers miss it. */
const announcements = (model: Model): VNode => {
  const { notice } = model;
  const verdict = verdictOf(model);
  return h("div.announcements", {}, [
    h(
      "div.unseen",
      { attrs: { role: "status" } },
      verdict ? `${verdict.title}. ${verdict.reason}` : "",
    ),
    h("div", { attrs: { role: "alert" } }, [
      notice !== null &&
        model.dialog?.type !== "share" &&
        h("div.notice", { class: { error: notice.tone === "error" } }, [
          h("span", {}, notice.text),
          closeButton("closeNotice"),
        ]),
    ]),
  ]);
};

export const page = (model: Model): VNode => {
  const context = contextOf(model);
  return h("div.tickfold", { attrs: { "data-panel": model.panel, "data-mode": model.mode } }, [
    h("style", {}, STYLES),
    header(model),
    h("main", {}, [
      stage(model, context),
      timeline(model),
      side(model, context),
      announcements(model),
    ]),
    dialog(model),
  ]);
};
