/** Opening a recording or a link. What has to be refolded is done a slice a frame. */
import * as E from "fp-ts/lib/Either.js";
import { digest } from "../../model/digest.js";
import type { Entry } from "../../model/message.js";
import { entriesBetween, lastKeyframe, START } from "../../model/recording/history.js";
import { foldedOn, unfolded } from "../../model/recording/unfolded.js";
import { otherRulesNote, type Header } from "../../model/recording/line-codecs.js";
import { headerOf } from "../../model/recording/lines.js";
import { totalTicks } from "../../model/recording/parse.js";
import { opening, type Simulation } from "../../model/simulation.js";
import { grouped } from "../../model/words.js";
import type { Loading } from "../../model/workbench/dialog.js";
import { lastBreach } from "../../model/workbench/last-breach.js";
import type { RecordingRead } from "../../model/workbench/messages.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { hasOtherRules, runOf, ticksPerFrame } from "../../model/workbench/run.js";
import { withTaskIfItFits } from "./challenges.js";
import { showGhost } from "./ghosts.js";
import { pause, resume, seekTo } from "./playback.js";
import { replaceRun, restart, startScenario } from "./runs.js";

const ENDS_OTHERWISE = "It does not end as it did for whoever shared it.";

const showLoaded = (model: Model, loading: Loading): Model => {
  const { run } = loading;
  const replaced = replaceRun(model, run);
  const code = { ...replaced.code, requests: new Map() };
  const shown = seekTo(withTaskIfItFits({ ...replaced, code }), loading.showTick);
  if (loading.next === "race") return showGhost(restart(shown), run, "The shared run");
  const next = loading.next === "play" ? resume(shown) : shown;
  const differs = loading.digest !== null && loading.digest !== digest(run.history.head.world);
  // A module may have changed so that it throws, and its recordings must still open.
  const breach = hasOtherRules(run)
    ? null
    : E.toUnion(
        E.tryCatch(
          () => lastBreach(run),
          () => null,
        ),
      );
  const remarks = [
    ...loading.remarks,
    ...(differs ? [ENDS_OTHERWISE] : []),
    ...(breach ? [`This run ends by breaking the rule “${breach.rule}”.`] : []),
  ];
  return remarks.length === 0 ? next : withNotice(next, remarks.join(" "));
};

/** Folds one frame's worth, and shows the run if that reaches its head. */
export const continueLoading = (model: Model, loading: Loading): Model => {
  const { run } = loading;
  const { history, isHeadKnown, reached } = foldedOn(
    run.simulation,
    run.history,
    loading.reached,
    ticksPerFrame(run.history),
  );
  const dialog = { ...loading, run: { ...run, history }, reached };
  return isHeadKnown ? showLoaded({ ...model, dialog }, dialog) : { ...model, dialog };
};

const beginLoading = (model: Model, loading: Loading): Model =>
  continueLoading({ ...pause(model), nextRunId: model.nextRunId + 1 }, loading);

export const openRecording = (model: Model, read: RecordingRead): Model => {
  const { simulation, header, name, isCut } = read;
  const { history, isHeadKnown } = read.loaded;
  const otherRules = otherRulesNote(simulation, header.rules);
  const loading: Loading = {
    type: "loading",
    run: runOf({ id: model.nextRunId, simulation, header, history, origin: "opened" }),
    reached: lastKeyframe(history),
    showTick: read.tick,
    next: "stay",
    digest: null,
    remarks: [
      isCut && `${name} is cut short. It plays up to tick ${grouped(history.head.tick)}.`,
      otherRules !== null &&
        `${name} was ${otherRules}. Its keyframes and ending are what happened; ` +
          "the ticks in between are recomputed.",
    ].filter((remark) => remark !== false),
  };
  return isHeadKnown ? showLoaded(model, loading) : beginLoading(model, loading);
};

/** Folds a run's messages from the start under today's rules, and then shows it. */
const refold = (
  model: Model,
  simulation: Simulation,
  { entries, ...made }: Header & { readonly entries: readonly Entry[] },
  expectedDigest: string | null,
  next: Loading["next"] = "play",
): Model => {
  const start = opening(simulation, made);
  if (E.isLeft(start)) return withNotice({ ...model, dialog: null }, start.left.message, "error");
  const { history } = unfolded(start.right.world, entries);
  const header = headerOf(simulation, start.right, made.controllers);
  const otherRules = otherRulesNote(simulation, made.rules);
  return beginLoading(model, {
    type: "loading",
    run: runOf({ id: model.nextRunId, simulation, header, history, origin: "opened" }),
    reached: lastKeyframe(history),
    showTick: 0,
    // Playing a run that has no ticks would make a new one, and not show this one.
    next: history.head.tick > 0 ? next : "stay",
    digest: expectedDigest,
    remarks: otherRules === null ? [] : [`This run was ${otherRules}, and is recomputed.`],
  });
};

export const recompute = (model: Model): Model => {
  const { simulation, header, history } = model.run;
  const entries = entriesBetween(history, START, history.head);
  return refold(model, simulation, { ...header, entries }, null);
};

export const watchLink = (model: Model): Model => {
  if (model.dialog?.type !== "link") return model;
  const { simulation, link } = model.dialog;
  return refold(model, simulation, { ...link, entries: link.messages }, link.digest);
};

export const tryLink = (model: Model): Model => {
  if (model.dialog?.type !== "link") return model;
  const { simulation, link } = model.dialog;
  return totalTicks(link.messages) === 0
    ? startScenario({ ...model, dialog: null }, simulation, link)
    : refold(model, simulation, { ...link, entries: link.messages }, null, "race");
};
