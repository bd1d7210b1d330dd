import type { ViewContext } from "../../model/presentation.js";
import { capitalised } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { controlsOf, goalOf } from "../../model/workbench/queries.js";
import { isEditing, isPreset } from "../../model/workbench/run.js";
import { h } from "../h.js";
import { embed, type Content } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";
import { keyList, press } from "./controls.js";
import { taskGauges } from "./task.js";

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
  // Over the scene there may not be room for them all.
  const tally = taskGauges(model)
    ?.map(({ label, text }) => `${label} ${text}`)
    .join(" · ");
  return [
    section("Goal", [h("p.goal", {}, goalOf(model)), tally !== undefined && note(tally)]),
    controlsOf(model).length > 0 && section("Keys", [keyList(simulation.controls)]),
    ...own,
    section("Map", [
      row([h("span.seed", {}, `Seed ${header.seed}`), button("New map", press("newMap"))]),
      presets.length > 1 && model.run.task === null && row(presets),
    ]),
  ];
};
