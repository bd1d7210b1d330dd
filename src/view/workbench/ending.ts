import type { Verdict } from "../../model/presentation.js";
import { namesOf } from "../../model/seats.js";
import { capitalised, grouped, rounded } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import { isAtHead } from "../../model/workbench/queries.js";
import { bestKey, isEditing, runsPanelSource } from "../../model/workbench/run.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button, row } from "../widgets.js";
import { closeButton, press } from "./controls.js";
import { taskVerdict } from "./task.js";

/** How the run ended, if its end is on show. */
export const verdictOf = (model: Model): Verdict | null => {
  if (!isAtHead(model)) return null;
  const ofTask = taskVerdict(model);
  if (ofTask !== null) return ofTask;
  const { simulation, header, history } = model.run;
  const { world, tick } = history.head;
  const outcome = simulation.outcome(world);
  const reason = `At tick ${grouped(tick)}.`;
  if (outcome === null)
    return model.timeline.playback.type === "ended"
      ? { title: "Run ended", reason, tone: "neutral" }
      : null;
  const plain: Verdict = { title: capitalised(outcome.result), reason, tone: "neutral" };
  return simulation.verdict?.(world, namesOf(header.controllers)) ?? plain;
};

/** What a person achieved in this run, beside their best. */
const personalResult = ({ run, storage }: Model, { feat }: Verdict): Content => {
  if (feat && run.credit === "newBest")
    return h("p.best.new", {}, `New personal best: ${feat.text}`);
  const best = storage.bests[bestKey(run)];
  const since = run.forkedAt > 0 ? `, taken over at tick ${grouped(run.forkedAt)}` : "";
  const parts = [
    ...(feat ? [`This run: ${feat.text}${since}`] : []),
    ...(best ? [`Personal best: ${best.text}`] : []),
  ];
  return parts.length > 0 && h("p.best", {}, parts.join(" · "));
};

/** What the command line would give the first seat's controller. */
const score = ({ run, timeline: { cursor } }: Model): Content =>
  // Where several meet, the verdict ranks them, and one score would only mislead.
  (run.simulation.seats?.countField === undefined || runsPanelSource(run, 0)) &&
  h(
    "p.best",
    {},
    `Seat 0 scores ${rounded(run.simulation.seats?.scores(cursor.world)[0] ?? 0, 2)}.`,
  );

export const card = (model: Model): View | null => {
  const verdict = model.timeline.isCardClosed || isEditing(model.run) ? null : verdictOf(model);
  if (verdict === null) return null;
  const attrs = { "aria-label": "Ending", "data-tone": verdict.tone, "data-takes-focus": true };
  return h("section.card", { key: model.run.id, attrs }, [
    h("h2", {}, verdict.title),
    h("p", {}, verdict.reason),
    model.run.task === null &&
      (model.run.header.controllers?.[0]?.seat === 0
        ? score(model)
        : personalResult(model, verdict)),
    row([
      button("Play again", press("restart"), { primary: true }),
      button("New map", press("newMap")),
      button("Rewind", press("rewind"), { disabled: model.timeline.cursor.tick === 0 }),
    ]),
    closeButton("closeEnding"),
  ]);
};
