/** Opening a recording or a link. What has to be refolded is done a slice a frame. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { digest } from "../../model/digest.js";
import type { Entry } from "../../model/message.js";
import type { Result } from "../../model/problem.js";
import {
  entriesBetween,
  foldedOn,
  lastKeyframe,
  START,
  unfolded,
} from "../../model/recording/history.js";
import { headerOf, otherRulesNote, type Header } from "../../model/recording/lines.js";
import { findSimulation, opening, type Simulation } from "../../model/simulation.js";
import { grouped } from "../../model/words.js";
import type { Link } from "../../model/workbench/link.js";
import { LINK_PREFIX, type Notice, type RecordingRead } from "../../model/workbench/messages.js";
import { commanding, noticing, type Loading, type Model } from "../../model/workbench/model.js";
import { runOf, sliceOfTicks } from "../../model/workbench/run.js";
import { outOfEditor, replacedBy, switchedTo } from "./runs.js";
import { interrupted, paused, resumed, sought } from "./timeline.js";

const info = (sentences: readonly (string | false)[]): Notice | null => {
  const text = sentences.filter((sentence) => sentence !== false).join(" ");
  return text === "" ? null : { text, tone: "info" };
};

const arrived = (model: Model, loading: Loading): Model => {
  const { run } = loading;
  const differs = loading.digest !== null && loading.digest !== digest(run.history.head.world);
  const shown = sought(
    { ...replacedBy(outOfEditor(model), run), choices: new Map() },
    loading.showTick,
  );
  const notice = info([
    loading.notice?.text ?? false,
    differs && "It does not end as it did for whoever shared it.",
  ]);
  return { ...(loading.thenPlay ? resumed(shown) : shown), notice };
};

export const loadedFurther = (model: Model): Model => {
  if (model.loading === null) return model;
  const { run, reached: from } = model.loading;
  const { history, isHeadKnown, reached } = foldedOn(
    run.simulation,
    run.history,
    from,
    sliceOfTicks(run.history),
  );
  const loading = { ...model.loading, run: { ...run, history }, reached };
  return isHeadKnown ? arrived(model, loading) : { ...model, loading };
};

const loaded = (model: Model, loading: Loading): Model =>
  loadedFurther({ ...paused(model), loading, dialog: null, nextRunId: model.nextRunId + 1 });

export const openedRecording = (model: Model, read: RecordingRead): Model => {
  const { simulation, header, name, isCut } = read;
  const { history, isHeadKnown } = read.loaded;
  const otherRules = otherRulesNote(simulation, header.rules);
  const loading: Loading = {
    run: runOf({ id: model.nextRunId, simulation, header, history, origin: "opened" }),
    reached: lastKeyframe(history),
    showTick: read.tick,
    thenPlay: false,
    digest: null,
    notice: info([
      isCut && `${name} is cut short. It plays up to tick ${grouped(history.head.tick)}.`,
      otherRules !== null &&
        `${name} was ${otherRules}. Its keyframes and ending are what happened; ` +
          "the ticks in between are recomputed.",
    ]),
  };
  return isHeadKnown ? arrived(model, loading) : loaded(model, loading);
};

const orNotice = (model: Model, result: Result<Model>): Model =>
  E.isRight(result)
    ? result.right
    : noticing({ ...model, dialog: null }, result.left.message, "error");

/** Folds a run's messages from the start under today's rules, and then shows it. */
const refolded = (
  model: Model,
  simulation: Simulation,
  { entries, ...made }: Header & { readonly entries: readonly Entry[] },
  expected: string | null,
): Model =>
  orNotice(
    model,
    pipe(
      opening(simulation, made),
      E.map((start) => {
        const { history } = unfolded(start.world, entries);
        const header = headerOf(simulation, start, made.controllers);
        const otherRules = otherRulesNote(simulation, made.rules);
        return loaded(model, {
          run: runOf({ id: model.nextRunId, simulation, header, history, origin: "opened" }),
          reached: lastKeyframe(history),
          showTick: 0,
          thenPlay: true,
          digest: expected,
          notice: info([otherRules !== null && `This run was ${otherRules}, and is recomputed.`]),
        });
      }),
    ),
  );

export const recomputed = (model: Model): Model => {
  const { simulation, header, history } = model.run;
  const entries = entriesBetween(history, START, history.head);
  return refolded(model, simulation, { ...header, entries }, null);
};

export const watchedLink = (model: Model, simulation: Simulation, link: Link): Model =>
  refolded(model, simulation, { ...link, entries: link.messages }, link.digest);

/** A link is only offered. Nothing of it runs until it is accepted. */
export const offeredLink = (model: Model, link: Link): Model =>
  orNotice(
    model,
    pipe(
      findSimulation(model.simulations, link.simulation),
      E.map((simulation): Model => ({ ...model, dialog: { type: "link", link, simulation } })),
    ),
  );

/** The address names a simulation, or holds a link. */
export const addressed = (model: Model, fragment: string): Model => {
  if (fragment.startsWith(LINK_PREFIX))
    return commanding(interrupted(model), { type: "readLink", fragment });
  const named = model.simulations.find(({ id }) => `#${id}` === fragment);
  return named === undefined ? model : switchedTo(model, named);
};
