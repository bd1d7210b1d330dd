import { ghostOffers } from "../../model/workbench/ghost-offers.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { h } from "../h.js";
import { iconOf, select } from "./controls.js";
import type { View } from "./nodes.js";

const GHOST = "M5 20v-9a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11v1M14.5 11v1";

/** It is there only when there is a run to offer. */
export const ghostChooser = (model: Model): View | false => {
  const offers = ghostOffers(model);
  const shown = model.ghost?.isShown ? model.ghost.source : "";
  const choose = (source: string): Msg => ({ type: "ghost", source });
  return (
    offers.length > 0 &&
    h("div.ghost", { key: "ghost", class: { on: shown !== "" } }, [
      select(
        { "aria-label": "Ghost", title: "Show another run faintly over this one" },
        [["", "No ghost"], ...offers],
        shown,
        choose,
      ),
      iconOf(GHOST),
    ])
  );
};
