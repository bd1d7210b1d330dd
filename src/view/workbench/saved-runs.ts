import { capitalised, counted, grouped } from "../../model/words.js";
import type { DatedRun, SavedRunAction } from "../../model/workbench/storage.js";
import type { Model } from "../../model/workbench/model.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";

const PAGE = 30;
const PATH = "runs";

const item = ({ setup }: Model, run: DatedRun, isPendingDelete: boolean): View => {
  const title = setup.catalogue.find(({ id }) => id === run.simulation)?.title ?? run.simulation;
  const what = `${title}, seed ${run.seed}`;
  const act = (action: SavedRunAction, label = capitalised(action)): View =>
    button(label, { type: "savedRun", action, key: run.key }, { name: `${label} ${what}` });
  return h("li", { key: run.key }, [
    h("b", {}, what),
    note(`${capitalised(run.result ?? "unfinished")}, ${counted(run.ticks, "tick")} · ${run.when}`),
    note(capitalised(run.detail)),
    row([
      act("open"),
      act("download"),
      act("delete", isPendingDelete ? "Really delete" : "Delete"),
    ]),
  ]);
};

export const savedRuns = (model: Model): readonly Content[] => {
  const list = model.storage.savedRuns;
  const { runs, pendingDelete } = list.type === "listed" ? list : { runs: [], pendingDelete: null };
  const pages = 1 + (model.inspector.unfolded[PATH] ?? 0);
  const hidden = runs.length - pages * PAGE;
  return [
    section("Saved runs", [
      note("Every run is saved in this browser as you play it."),
      list.type === "listed" && runs.length === 0 && h("p", {}, "None yet."),
      h(
        "ul.runs",
        {},
        runs.slice(0, pages * PAGE).map((run) => item(model, run, run.key === pendingDelete)),
      ),
      hidden > 0 &&
        button(`Show older (${grouped(hidden)})`, { type: "unfold", path: PATH, page: pages }),
    ]),
  ];
};
