/** The tabs beside the scene, and the panel that is open. A closed one costs nothing. */
import type { ViewContext } from "../../model/presentation.js";
import { capitalised } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { panelsFor, type Panel } from "../../model/workbench/panels.js";
import { h } from "../h.js";
import { button, note } from "../widgets.js";
import type { Content, Guard, View } from "./nodes.js";
import { status } from "./status.js";

type Context = ViewContext<unknown, unknown>;
type PanelView = (model: Model, context: Context) => readonly Content[];

export type PanelViews = Readonly<Record<Exclude<Panel, "status">, PanelView>>;

const content = (model: Model, context: Context, views: PanelViews | null): readonly Content[] => {
  if (model.panel === "status") return status(model, context);
  return views === null ? [note("Loading…")] : views[model.panel](model, context);
};

export const panels = (
  model: Model,
  context: () => Context,
  views: PanelViews | null,
  guard: Guard,
): View => {
  const tabs = panelsFor(model.run.simulation).map((panel) =>
    button(capitalised(panel), { type: "panel", panel }, { pressed: panel === model.panel }),
  );
  const attrs = { tabindex: 0, role: "region", "aria-label": capitalised(model.panel) };
  return h("div.side", {}, [
    h("nav.tabs", { attrs: { "aria-label": "Panels" } }, tabs),
    h(
      "div.panel",
      { key: model.panel, attrs },
      [guard(() => content(model, context(), views))].flat(),
    ),
  ]);
};
