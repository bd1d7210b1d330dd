import type { ViewContext } from "../../model/presentation.js";
import { capitalised } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { goalOf } from "../../model/workbench/queries.js";
import { isEditing, isPreset } from "../../model/workbench/run.js";
import { h } from "../h.js";
import { embed, type Content } from "./nodes.js";
import { button, row, section } from "../widgets.js";
import { keyList, press } from "./controls.js";
import { taskLine } from "./task.js";

export const status = (
  model: Model,
  context: ViewContext<unknown, unknown>,
): readonly Content[] => {
  const { simulation, header } = model.run;
  const own = simulation.panel?.(model.timeline.cursor.world, context).map(embed) ?? [];
  if (isEditing(model.run)) return own;
  const presets = Object.entries(simulation.presets).map(([name, preset]) =>
    button(capitalised(name), { type: "preset", name }, { pressed: isPreset(model.run, preset) }),
  );
  return [
    section("Goal", [h("p.goal", {}, goalOf(model)), taskLine(model)]),
    simulation.controls.length > 0 && section("Keys", [keyList(simulation.controls)]),
    ...own,
    section("Map", [
      row([h("span.seed", {}, `Seed ${header.seed}`), button("New map", press("newMap"))]),
      presets.length > 1 && model.run.task === null && row(presets),
    ]),
  ];
};
