import { capitalised, counted, grouped } from "../../model/words.js";
import type { DatedRun, SavedRunAction, Storage } from "../../model/workbench/storage.js";
import type { Model } from "../../model/workbench/model.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, note, row, section } from "../widgets.js";
import { press } from "./controls.js";
import { withDelete } from "./deleting.js";

const PAGE = 30;
const PATH = "runs";

const item = (model: Model, run: DatedRun): View => {
  const { key, simulation, seed } = run;
  const title = model.setup.catalogue.find(({ id }) => id === simulation)?.title ?? simulation;
  const what = `${title}, seed ${seed}`;
  const act = (action: SavedRunAction, label = capitalised(action)): View =>
    button(label, { type: "savedRun", action, key }, { name: `${label} ${what}` });
  return h("li", { key }, [
    h("b", {}, what),
    note(`${capitalised(run.result ?? "unfinished")}, ${counted(run.ticks, "tick")} · ${run.when}`),
    note(capitalised(run.detail)),
    withDelete(
      model,
      [
        act("open"),
        ...(simulation === model.run.simulation.id ? [act("ghost")] : []),
        act("download"),
      ],
      {
        key,
        name: what,
        question: "Delete this run for good?",
        onDelete: { type: "savedRun", action: "delete", key },
      },
    ),
  ]);
};

const howSavingGoes = ({ savedRuns: runs, unsavedRuns }: Storage): Content => {
  if (unsavedRuns > 0)
    return h(
      "p.error",
      {},
      `The browser has refused to save all of ${counted(unsavedRuns, "run")}. ` +
        "Deleting runs may make room, and Save gives the one on show as a file.",
    );
  return runs !== null && note("Every run is saved in this browser as you play it.");
};

export const savedRuns = (model: Model): readonly Content[] => {
  const { storage } = model;
  const runs = storage.savedRuns ?? [];
  const pages = 1 + (model.inspector.unfolded[PATH] ?? 0);
  const hidden = runs.length - pages * PAGE;
  return [
    section("Ghost", [
      note(
        "A ghost is another run, shown faintly over this one. Choose one below, or a recording.",
      ),
      row([button("Open a recording as a ghost…", press("openGhost"))]),
      h("input", { attrs: { type: "file", name: "ghost", hidden: true } }),
    ]),
    section("Saved runs", [
      howSavingGoes(storage),
      storage.savedRuns?.length === 0 && h("p", {}, "None yet."),
      h(
        "ul.runs",
        {},
        runs.slice(0, pages * PAGE).map((run) => item(model, run)),
      ),
      hidden > 0 &&
        button(`Show older (${grouped(hidden)})`, { type: "unfold", path: PATH, page: pages }),
    ]),
  ];
};
