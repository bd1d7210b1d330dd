import type { ViewContext } from "../../model/presentation.js";
import type { Model } from "../../model/workbench/model.js";
import { contextOf } from "../../model/workbench/queries.js";
import { modeOf } from "../../model/workbench/timeline.js";
import { h, svg } from "../h.js";
import type { Guard, View } from "./nodes.js";
import { colour } from "../palette.js";
import { button } from "../widgets.js";
import { closeButton, press, select } from "./controls.js";
import { verdictOf } from "./ending.js";
import type { OnDemandViews } from "./on-demand.js";
import { panels } from "./panels.js";
import { stage } from "./stage.js";
import { STYLES } from "./styles.js";
import { timeline } from "./timeline.js";

const logo = (): View =>
  svg("svg", { viewBox: "0 0 24 24", class: "logo", "aria-hidden": "true" }, [
    svg("rect", { width: 24, height: 24, rx: 6, fill: colour("blue") }),
    svg("path", { d: "M5 9l4 3-4 3M10 7l6 5-6 5M19 6v12", stroke: colour("paper"), fill: "none" }),
  ]);

const simulationChoosers = ({ setup, run }: Model): readonly View[] => [
  h(
    "nav.tabs",
    { attrs: { "aria-label": "Simulations" } },
    setup.catalogue.map(({ id, title }) =>
      button(title, { type: "simulation", id }, { pressed: id === run.simulation.id }),
    ),
  ),
  // A phone has room only for a list.
  select(
    { "aria-label": "Simulation" },
    setup.catalogue.map(({ id, title }) => [id, title]),
    run.simulation.id,
    (id) => ({ type: "simulation", id }),
  ),
];

const ladderButton = ({ setup: { ladder }, challenges }: Model): View =>
  h("span.to-ladder", {}, [
    button(
      ladder === "assignment"
        ? `${challenges.ladder?.title ?? ""}: tasks and points`
        : "Challenges",
      press("challenges"),
    ),
  ]);

const header = (model: Model): View =>
  h("header", {}, [
    h("h1", {}, [logo(), h("span", {}, "Tickfold")]),
    ...(model.setup.ladder === "assignment" ? [] : simulationChoosers(model)),
    model.setup.ladder !== null && ladderButton(model),
    h("div.tools", {}, [
      button("Open", press("open"), { hint: "Open a recording, a scenario or a controller" }),
      button("Save", { type: "export", what: "recording" }, { hint: "Save this run's recording" }),
      button("Share", press("share")),
      button("?", press("help"), { name: "Help" }),
      h("input", { attrs: { type: "file", hidden: true } }),
    ]),
  ]);

const verdictText = (model: Model): string => {
  const verdict = verdictOf(model);
  return verdict ? `${verdict.title}. ${verdict.reason}` : "";
};

/** Live regions have to be there before their text is, or screen readers miss it. */
const announcements = (model: Model, guard: Guard): View => {
  const { notice } = model;
  return h("div.announcements", {}, [
    h("div.unseen", { attrs: { role: "status" } }, [guard(() => verdictText(model))]),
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

export const failedPart = (cause: string): View =>
  h("p.failed.error", {}, `This could not be drawn: ${cause}`);

/** `views` is null until their code has been fetched. */
export const page = (
  model: Model,
  views: OnDemandViews | null,
  guard: Guard = (draw) => draw(),
): View => {
  let made: ViewContext<unknown, unknown> | undefined;
  const context = () => (made ??= contextOf(model));
  return h(
    "div.tickfold",
    {
      attrs: { "data-panel": model.panel, "data-mode": modeOf(model.timeline) },
      class: { waiting: model.backlog.length > 0 },
    },
    [
      h("style", {}, STYLES),
      h("style", {}, views?.styles ?? ""),
      h("div.screen", {}, [
        header(model),
        h("main", {}, [
          stage(model, context, views, guard),
          timeline(model, views),
          panels(model, context, views?.panels ?? null, guard),
        ]),
        announcements(model, guard),
      ]),
      views !== null && model.dialog !== null && guard(() => views.dialog(model)),
    ],
  );
};
