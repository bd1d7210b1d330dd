/** Choosing a challenge, and watching its seeds. */
import { sliceOf } from "../../model/log.js";
import { TICK } from "../../model/message.js";
import { firstMoment, isBefore, type Moment } from "../../model/recording/history.js";
import { codeAt, scriptFromDisk } from "../../model/workbench/challenge-scores.js";
import type { Challenge } from "../../model/workbench/challenges.js";
import { hasOwnScenario } from "../../model/workbench/task-scenario.js";
import { focusScene, type Model } from "../../model/workbench/model.js";
import { progressAt, type Run } from "../../model/workbench/run.js";
import { runPanelSource } from "./code-panel.js";
import { withProgress, withTask } from "./parts/progress.js";
import { resume } from "./playback.js";
import { startNewMap, startScenario } from "./runs.js";

/** Shows its first seed, or this one. The student's source waits for Run. */
export const chooseChallenge = (
  model: Model,
  challenge: Challenge,
  seed = challenge.seeds.first,
): Model => {
  const { simulation } = challenge.task;
  const there = simulation === model.run.simulation ? model : startNewMap(model, simulation);
  const code = { ...codeAt(there.code, challenge), requests: new Map() };
  const next = startScenario({ ...there, code }, simulation, { seed });
  return next.run.id === there.run.id
    ? { ...model, dialog: null, notice: next.notice }
    : { ...next, ghost: null, dialog: null, panel: "code" };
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
  let [run, moment]: [Run, Moment] = [withTask(opened, task), firstMoment(history)];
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
