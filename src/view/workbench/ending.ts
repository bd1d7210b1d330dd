import type { Verdict } from "../../model/presentation.js";
import { namesOf } from "../../model/seats.js";
import { capitalised, grouped, rounded } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { bestKey, isAtHead, needsOf } from "../../model/workbench/queries.js";
import { MY_CODE } from "../../model/workbench/seating.js";
import { h, type Child, type VNode } from "../h.js";
import { button, row } from "../widgets.js";
import { closeButton, press } from "./controls.js";

/** How the run ended, if its end is on show. */
export const verdictOf = (model: Model): Verdict | null => {
  if (!isAtHead(model)) return null;
  const { simulation, header, history } = model.run;
  const { world, tick } = history.head;
  const outcome = simulation.outcome(world);
  const reason = `At tick ${grouped(tick)}.`;
  if (outcome === null)
    return model.mode === "ended" ? { title: "Run ended", reason, tone: "neutral" } : null;
  const plain: Verdict = { title: capitalised(outcome.result), reason, tone: "neutral" };
  return simulation.verdict?.(world, namesOf(header.controllers)) ?? plain;
};

const personalBest = ({ run, shelves, ending }: Model): Child => {
  const best = shelves.bests[bestKey(run)];
  if (best === undefined) return null;
  return ending?.isBest
    ? h("p.best.new", {}, `New personal best: ${best.text}`)
    : h("p.best", {}, `Personal best: ${best.text}`);
};

/** What the command line would give the first seat's controller. */
const score = ({ run, cursor }: Model): Child =>
  // Where several meet, the verdict ranks them, and one score would only mislead.
  (run.simulation.seats?.countField === undefined || run.specs.get(0)?.name === MY_CODE) &&
  h(
    "p.best",
    {},
    `Seat 0 scores ${rounded(run.simulation.seats?.scores(cursor.world)[0] ?? 0, 2)}.`,
  );

export const card = (model: Model): VNode | null => {
  const verdict = model.ending === null || needsOf(model).editing ? null : verdictOf(model);
  if (verdict === null) return null;
  const attrs = { "aria-label": "Ending", "data-tone": verdict.tone, "data-takes-focus": true };
  return h("section.card", { key: model.run.id, attrs }, [
    h("h2", {}, verdict.title),
    h("p", {}, verdict.reason),
    model.run.header.controllers?.[0]?.seat === 0 ? score(model) : personalBest(model),
    row([
      button("Play again", press("restart"), { primary: true }),
      button("New map", press("newMap")),
      button("Rewind", press("rewind"), { disabled: model.cursor.tick === 0 }),
    ]),
    closeButton("closeEnding"),
  ]);
};
