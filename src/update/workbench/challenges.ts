/** Choosing a challenge, and watching its seeds. */
import * as E from "fp-ts/lib/Either.js";
import { sliceOf } from "../../model/log.js";
import { TICK } from "../../model/message.js";
import { firstMoment, isBefore, type Moment } from "../../model/recording/history.js";
import { codeAt, scriptFromDisk } from "../../model/workbench/challenge-scores.js";
import type { Challenge } from "../../model/workbench/challenges.js";
import { hasOwnScenario } from "../../model/workbench/task-scenario.js";
import { focusScene, withNotice, type Model } from "../../model/workbench/model.js";
import { PANEL_SOURCE, sourceKey } from "../../model/workbench/panel-source.js";
import { progressAt, type Run } from "../../model/workbench/run.js";
import { runPanelSource } from "./code-panel.js";
import { withProgress, withTask } from "./parts/progress.js";
import { resume } from "./playback.js";
import { startNewMap, startScenario } from "./runs.js";
import { reseat } from "./seats.js";

/** Shows its first seed, or this one, with the student's source seated and waiting for Start. */
const chooseChallenge = (
  model: Model,
  challenge: Challenge,
  seed = challenge.seeds.first,
): Model => {
  const { simulation } = challenge.task;
  const there = simulation === model.run.simulation ? model : startNewMap(model, simulation);
  const keepsSeats = there.code.challenge?.id === challenge.id && scriptFromDisk(there) !== null;
  const code = {
    ...codeAt(there.code, challenge),
    requests: keepsSeats ? there.code.requests : new Map(),
  };
  const started = startScenario({ ...there, code }, simulation, { seed });
  const seat = progressAt(started.run, started.timeline.cursor)?.seat;
  const next = keepsSeats || seat === undefined ? started : reseat(started, [seat], PANEL_SOURCE);
  return started.run.id === there.run.id
    ? { ...model, dialog: null, notice: next.notice }
    : { ...next, ghost: null, dialog: null, panel: "code" };
};

/** A link from a grader's feedback names a seed, and may be opened in a browser that has no work in it. */
export const followChallengeLink = (model: Model, challenge: Challenge, seed?: number): Model => {
  const next = chooseChallenge(model, challenge, seed);
  return seed === undefined || sourceKey(next.code, challenge.task.simulation) in next.code.sources
    ? next
    : withNotice(
        next,
        "This browser has only the starter. Use Open to put your own file in its place.",
      );
};

const withoutChallenge = (model: Model): Model => ({
  ...model,
  code: { ...model.code, challenge: null, requests: new Map() },
});

export const leaveChallenge = (model: Model): Model =>
  focusScene(startNewMap({ ...withoutChallenge(model), panel: "status" }, model.run.simulation));

export const watchSeed = (model: Model, seed: number): Model => {
  const next = startScenario(model, model.run.simulation, { seed });
  return scriptFromDisk(next) === null ? runPanelSource(next) : resume(next);
};

/** Folds the task over a run that is already there. */
const scoredAfresh = (opened: Run, { task }: Challenge): Run => {
  const { simulation, history } = opened;
  const inputs = sliceOf(history.inputs);
  let [run, moment]: [Run, Moment] = [
    E.getOrElse(() => opened)(withTask(opened, task)),
    firstMoment(history),
  ];
  while (isBefore(moment, history.head) && !progressAt(run, moment)?.ending) {
    const next = inputs.at(moment.inputs);
    const message = next?.tick === moment.tick ? next.input : TICK;
    const step = message === TICK ? { tick: moment.tick + 1 } : { inputs: moment.inputs + 1 };
    moment = { ...moment, ...step, world: simulation.update(moment.world, message) };
    run = withProgress(run, message, moment);
  }
  return run;
};

/** An opened run gets the challenge's task if it was played on that task's map. Otherwise the challenge is left. */
export const withTaskIfItFits = (model: Model): Model => {
  const { run, code } = model;
  if (code.challenge === null) return model;
  return hasOwnScenario(code.challenge.task, run.header)
    ? { ...model, run: scoredAfresh(run, code.challenge) }
    : withoutChallenge(model);
};
