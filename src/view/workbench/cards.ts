/** What the page says about where a run stands: the line under the scene, and the ending's card. */
import * as O from "fp-ts/lib/Option.js";
import { countWhile, itemAt } from "../../model/log.js";
import type { Verdict } from "../../model/presentation.js";
import { namesOf } from "../../model/seats.js";
import { capitalised, clipped, grouped } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import {
  bestKey,
  hasOtherRules,
  isAtHead,
  isFinished,
  isLive,
  needsOf,
  personsCall,
  tickRateOf,
} from "../../model/workbench/queries.js";
import type { Run } from "../../model/workbench/run.js";
import { showpiece } from "../../model/workbench/seating.js";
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

export const card = (model: Model): VNode | null => {
  const verdict = model.ending === null || needsOf(model).editing ? null : verdictOf(model);
  if (verdict === null) return null;
  // The card takes the focus only from a game that was being played, not from the timeline.
  const attrs = { "aria-label": "Ending", "data-tone": verdict.tone, "data-takes-focus": true };
  return h("section.card", { key: model.run.id, attrs }, [
    h("h2", {}, verdict.title),
    h("p", {}, verdict.reason),
    personalBest(model),
    row([
      button("Play again", press("restart"), { primary: true }),
      button("New map", press("newMap")),
      button("Rewind", press("rewind"), { disabled: model.cursor.tick === 0 }),
    ]),
    closeButton("closeEnding"),
  ]);
};

/** An event stays in sight for about a second after its tick. */
const recentMark = (model: Model): string | null => {
  const [{ marks }, { tick }] = [model.run, model.cursor];
  const mark = itemAt(marks, countWhile(marks, (each) => each.tick <= tick) - 1);
  const lingers = model.mode === "playing" ? Math.ceil(1.5 * tickRateOf(model)) : 0;
  return mark !== undefined && tick - mark.tick <= lingers ? mark.text : null;
};

const inThePast = (model: Model): readonly Child[] => {
  const { run } = model;
  if (hasOtherRules(run))
    return [
      "Other rules made this run, so ticks between its keyframes are recomputed.",
      button("Recompute it all", press("recompute")),
    ];
  const canGoOn = run.simulation.outcome(model.cursor.world) === null;
  return [
    recentMark(model) ?? (isAtHead(model) ? "The end of this run." : "Replay."),
    canGoOn &&
      button("Take over", press("takeOver"), { primary: true, hint: "Play on from here (T)" }),
    canGoOn && run.entrants.has(0) && button("Rerun from here", press("rerun")),
  ];
};

const whoPlays = ({ entrants, faults }: Run): string => {
  const name = clipped(entrants.get(0)?.name ?? "", 40);
  const fault = faults.find(({ message }) => message.seat === 0);
  if (fault !== undefined)
    return `“${name}” is out since its fault at tick ${grouped(fault.tick)}.`;
  return name === "" ? "" : `“${name}” is playing.`;
};

const inThePresent = (model: Model): readonly Child[] => {
  const { run, mode } = model;
  const driver = run.entrants.get(0);
  const yourself = driver && button("Play it yourself", press("playYourself"));
  const isAwaited = O.isSome(personsCall(run));
  if (mode === "ready") {
    const builtIn = run.history.head.tick === 0 && driver === undefined && showpiece(model);
    return [
      h("span.lead", {}, isAwaited ? "Your turn." : "Press a key or click the scene to start."),
      !isAwaited && button("Start", press("pause"), { primary: true }),
      !!builtIn && button(`Watch ${builtIn} play`, press("watchBuiltIn")),
      yourself ?? null,
    ];
  }
  const takeOver = driver !== undefined && button("Take over", press("takeOver"));
  if (mode !== "playing")
    return [
      recentMark(model) ?? "Paused.",
      button("Resume", press("pause"), { primary: true }),
      takeOver,
    ];
  if (isAwaited) return ["Your turn."];
  return [recentMark(model) ?? whoPlays(run), takeOver];
};

const promptFor = (model: Model): readonly Child[] => {
  if (needsOf(model).editing) return ["Editing the scene."];
  if (isLive(model)) return inThePresent(model);
  return isAtHead(model) && isFinished(model.run) && !hasOtherRules(model.run)
    ? [verdictOf(model)?.title ?? null]
    : inThePast(model);
};

export const prompt = (model: Model): VNode =>
  h(
    "div.prompt",
    {},
    promptFor(model).map((part) => (typeof part === "string" ? h("span", {}, part) : part)),
  );
