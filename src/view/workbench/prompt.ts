/** The line under the scene, which says where the run stands and what can be done next. */
import * as O from "fp-ts/lib/Option.js";
import { sliceOf } from "../../model/log.js";
import { clipped, grouped } from "../../model/words.js";
import { markBefore, markText } from "../../model/workbench/marks.js";
import type { Model } from "../../model/workbench/model.js";
import { isAtHead, isLive, tickRateOf } from "../../model/workbench/queries.js";
import {
  demoController,
  hasController,
  hasOtherRules,
  isEditing,
  isFinished,
  isOverAt,
  personsCall,
  specAt,
  type Run,
} from "../../model/workbench/run.js";
import { isPlaying, modeOf } from "../../model/workbench/timeline.js";
import { h } from "../h.js";
import type { Content, View } from "./nodes.js";
import { button } from "../widgets.js";
import { press } from "./controls.js";
import { verdictOf } from "./ending.js";

/** An event stays in sight for about a second after its tick. */
const recentMark = (model: Model): string | null => {
  const { run, timeline } = model;
  const now = timeline.cursor.tick;
  const mark = markBefore(run, now + 1);
  const lingers = isPlaying(timeline) ? Math.ceil(1.5 * tickRateOf(model)) : 0;
  return mark !== null && now - mark <= lingers ? markText(run, mark) : null;
};

/** Words that name a key. A touch screen leaves them out. */
const keyHint = (text: string): View => h("span.lead.key-hint", {}, text);

const inThePast = (model: Model): readonly Content[] => {
  const { run } = model;
  if (hasOtherRules(run))
    return [
      `Other rules made this run${run.strays ? ", or its file was changed" : ""}, so ticks between its keyframes are recomputed.`,
      button("Recompute it all", press("recompute")),
    ];
  const canGoOn = !isOverAt(run, model.timeline.cursor);
  const mark = recentMark(model);
  return [
    mark ?? (isAtHead(model) ? "The end of this run." : "A replay."),
    mark === null && canGoOn && keyHint("Press T to play on from here."),
    canGoOn &&
      button("Take over", press("takeOver"), { primary: true, hint: "Play on from here (T)" }),
    canGoOn && hasController(run, 0) && button("Rerun from here", press("rerun")),
  ];
};

const whoPlays = (run: Run): string => {
  const name = clipped(specAt(run, 0)?.name ?? "", 40);
  const fault = sliceOf(run.faults).find(({ message }) => message.seat === 0);
  if (fault !== undefined)
    return `“${name}” is out since its fault at tick ${grouped(fault.tick)}.`;
  return name === "" ? "" : `“${name}” is playing.`;
};

const inThePresent = (model: Model): readonly Content[] => {
  const { run } = model;
  const mode = modeOf(model.timeline);
  const driver = specAt(run, 0);
  const yourself = driver && button("Play it yourself", press("playYourself"));
  const isAwaited = O.isSome(personsCall(run));
  if (mode === "ready") {
    const builtIn = run.history.head.tick === 0 && driver === undefined && demoController(run);
    const waiting = driver && `“${clipped(driver.name, 40)}” is ready.`;
    const lead = isAwaited ? "Your turn." : waiting;
    return [
      lead ? h("span.lead", {}, lead) : keyHint("Press a key, or"),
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

const promptFor = (model: Model): readonly Content[] => {
  if (isEditing(model.run)) return ["Editing the scene."];
  if (isLive(model)) return inThePresent(model);
  if (!isAtHead(model) || !isFinished(model.run) || hasOtherRules(model.run))
    return inThePast(model);
  return [model.timeline.isCardClosed && (verdictOf(model)?.title ?? null)];
};

export const prompt = (model: Model): View =>
  h(
    "div.prompt",
    {},
    promptFor(model).map((part) => (typeof part === "string" ? h("span", {}, part) : part)),
  );
