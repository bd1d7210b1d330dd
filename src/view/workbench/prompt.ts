/** The line under the scene, which says where the run stands and what can be done next. */
import * as O from "fp-ts/lib/Option.js";
import { countWhile, itemAt } from "../../model/log.js";
import { clipped, grouped } from "../../model/words.js";
import type { Model } from "../../model/workbench/model.js";
import {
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
import { button } from "../widgets.js";
import { press } from "./controls.js";
import { verdictOf } from "./ending.js";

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
    recentMark(model) ??
      `${isAtHead(model) ? "The end of this run" : "A replay"}. Press T to play on from here.`,
    canGoOn &&
      button("Take over", press("takeOver"), { primary: true, hint: "Play on from here (T)" }),
    canGoOn && run.specs.has(0) && button("Rerun from here", press("rerun")),
  ];
};

const whoPlays = ({ specs, faults }: Run): string => {
  const name = clipped(specs.get(0)?.name ?? "", 40);
  const fault = faults.find(({ message }) => message.seat === 0);
  if (fault !== undefined)
    return `“${name}” is out since its fault at tick ${grouped(fault.tick)}.`;
  return name === "" ? "" : `“${name}” is playing.`;
};

const inThePresent = (model: Model): readonly Child[] => {
  const { run, mode } = model;
  const driver = run.specs.get(0);
  const yourself = driver && button("Play it yourself", press("playYourself"));
  const isAwaited = O.isSome(personsCall(run));
  if (mode === "ready") {
    const builtIn = run.history.head.tick === 0 && driver === undefined && showpiece(model);
    const waiting = driver ? `“${clipped(driver.name, 40)}” is ready.` : "Press a key, or";
    return [
      h("span.lead", {}, isAwaited ? "Your turn." : waiting),
      !isAwaited && button("Start", press("pause"), { primary: true }),
      !!builtIn && button(`Watch ${builtIn} play`, press("watchBuiltIn")),
      yourself ?? null,
    ];
  }
  const takeOver = driver !== undefined && button("Take over", press("takeOver"));
  if (mode !== "playing")
    return [
      recentMark(model) ?? (mode === "ended" ? "Run ended." : "Paused."),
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
