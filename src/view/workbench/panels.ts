/** The tabs beside the scene, and the panel that is open. A closed one costs nothing. */
import type { ViewContext } from "../../model/presentation.js";
import { capitalised } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { panelsFor, type Panel } from "../../model/workbench/panels.js";
import { h } from "../h.js";
import { button } from "../widgets.js";
import { code } from "./code.js";
import { inspector } from "./inspector.js";
import type { Content, View } from "./nodes.js";
import { savedRuns } from "./saved-runs.js";
import { settings } from "./settings.js";
import { status } from "./status.js";

type Context = ViewContext<unknown, unknown>;
type PanelView = (model: Model, context: Context) => readonly Content[];

const PANEL_VIEWS: Readonly<Record<Panel, PanelView>> = {
  status,
  settings,
  inspect: inspector,
  code,
  runs: savedRuns,
};

export const panels = (model: Model, context: Context): View => {
  const tabs = panelsFor(model.run.simulation).map((panel) =>
    button(capitalised(panel), { type: "panel", panel }, { pressed: panel === model.panel }),
  );
  const attrs = { tabindex: 0, role: "region", "aria-label": capitalised(model.panel) };
  return h("div.side", {}, [
    h("nav.tabs", { attrs: { "aria-label": "Panels" } }, tabs),
    h("div.panel", { key: model.panel, attrs }, PANEL_VIEWS[model.panel](model, context)),
  ]);
};
