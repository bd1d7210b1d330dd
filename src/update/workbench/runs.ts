/** Starting a run, and putting one run in another's place. */
import * as E from "fp-ts/lib/Either.js";
import { firstDifference } from "../../model/difference.js";
import { rowsOf } from "../../model/fields.js";
import { openingFor } from "../../model/playable.js";
import { withDice } from "../../model/random.js";
import { type Opening, type Simulation, type StartOptions } from "../../model/simulation.js";
import type { Task } from "../../model/task.js";
import { WHOLE_SCENE, type Framing } from "../../model/workbench/camera.js";
import { codeFor, requestsToPlan } from "../../model/workbench/code.js";
import { shownScenario } from "../../model/workbench/drafts.js";
import { UNTOUCHED } from "../../model/workbench/form.js";
import { NOTHING_INSPECTED } from "../../model/workbench/inspector.js";
import {
  withCommand,
  withNotice,
  type Model,
  type SuspendedRun,
} from "../../model/workbench/model.js";
import { panelsFor } from "../../model/workbench/panels.js";
import { lastRunOf, sceneBounds } from "../../model/workbench/queries.js";
import { broughtFields, carriedUi, type Run } from "../../model/workbench/run.js";
import {
  isReady,
  NORMAL_SPEED,
  PAUSED,
  READY,
  timelineAt,
  type Playback,
} from "../../model/workbench/timeline.js";
import { answerFormality, releaseInputs } from "./live.js";
import { newRun } from "./parts/run.js";

/** Seeds for new maps are short enough to read out. */
export const MOST_SEED = 99_999;

export const withFraming = (model: Model, framing: Framing): Model => ({
  ...model,
  camera: { ...model.camera, framing },
});

/** Shows a run's head. It takes over what lasts of its simulation's `ui`, and the speed. */
export const showRun = (model: Model, run: Run, playback: Playback): Model => {
  const isSame = run.simulation === model.run.simulation;
  const { ui } = lastRunOf(model, run.simulation) ?? run;
  return {
    ...model,
    run: { ...run, ui: carriedUi(run, ui) },
    timeline: timelineAt(run.history.head, playback, isSame ? model.timeline.speed : NORMAL_SPEED),
    camera: { ...model.camera, fingers: [] },
    nextRunId: Math.max(model.nextRunId, run.id + 1),
    awaited: null,
    dialog: model.dialog?.type === "loading" ? null : model.dialog,
  };
};

/** Going on later with controllers that have been ended has to be a branch. */
export const withControllersEnded = (run: Run): Run =>
  run.seating.length > 0 && run.history.head.tick > 0 ? { ...run, origin: "opened" } : run;

const suspend = (model: Model): SuspendedRun => {
  const { run, branches, timeline, inspector, camera, code, form } = releaseInputs(model);
  const left = withControllersEnded(run);
  return {
    run: left,
    branches,
    timeline: timelineAt(timeline.cursor, isReady(timeline) && left === run ? READY : PAUSED),
    inspector: { ...NOTHING_INSPECTED, selection: inspector.selection },
    form,
    framing: camera.framing,
    role: code.role,
    challenge: code.challenge,
    requests: code.requests,
  };
};

/** Suspends the present simulation, and clears the panels for another. */
const leaveFor = (model: Model, simulation: Simulation): Model => ({
  ...withFraming(model, WHOLE_SCENE),
  suspended: new Map(model.suspended).set(model.run.simulation.id, suspend(model)),
  inspector: NOTHING_INSPECTED,
  form: model.suspended.get(simulation.id)?.form ?? UNTOUCHED,
  code: codeFor(simulation, model.code.sources),
  panel: panelsFor(simulation).includes(model.panel) ? model.panel : "status",
});

/** The camera stays where it is only if the new scene has the bounds of the old. */
const reframeFor = (model: Model, { simulation, history }: Run): Model =>
  firstDifference(simulation.bounds(history.head.world), sceneBounds(model)) === null
    ? model
    : withFraming(model, WHOLE_SCENE);

/** Puts a run that is no branch of the present one in its place. What is typed in Settings stays. */
export const replaceRun = (model: Model, run: Run): Model => {
  const isSame = run.simulation === model.run.simulation;
  const cleared = isSame ? reframeFor(model, run) : leaveFor(model, run.simulation);
  return { ...showRun(cleared, run, READY), branches: [], notice: null };
};

/** The task of the challenge that is being worked on, if that is one of this simulation's. */
const taskFor = ({ code: { challenge } }: Model, simulation: Simulation): Task | null =>
  challenge?.task.simulation === simulation ? challenge.task : null;

/** A new run, or the present one untouched with the reason that the seats cannot be filled. */
export const beginRun = (model: Model, simulation: Simulation, start: Opening): Model => {
  const requests =
    simulation === model.run.simulation ? requestsToPlan(model.code, simulation) : [];
  const run = newRun(model.nextRunId, simulation, start, requests, taskFor(model, simulation));
  return E.isRight(run)
    ? answerFormality(replaceRun(model, run.right))
    : withNotice(model, run.left.message, "error");
};

/** A new run, or the present one untouched with the reason that the new one cannot start. */
export const startScenario = (
  model: Model,
  simulation: Simulation,
  options: StartOptions,
): Model => {
  const start = openingFor({ simulation, task: taskFor(model, simulation) }, options);
  return E.isRight(start)
    ? beginRun(model, simulation, start.right)
    : withNotice(model, start.left.message, "error");
};

/** Starts the scenario on show over, with the same seed and with these fields changed. */
export const restart = (model: Model, fields: object = {}): Model => {
  const { simulation, header } = model.run;
  return startScenario(model, simulation, {
    ...header,
    scenario: { ...shownScenario(model.run), ...fields },
  });
};

export const startNewMap = (model: Model, simulation: Simulation, scenario?: unknown): Model => {
  const [seed, random] = withDice(model.random, (dice) => dice.integer(1, MOST_SEED));
  return startScenario({ ...model, random }, simulation, { scenario, seed });
};

/** A new map of a preset, with what the user brought from a file. */
export const startPreset = (model: Model, name: string): Model => {
  const { simulation } = model.run;
  const [preset, brought] = [simulation.presets[name], broughtFields(model.run)];
  const next = startNewMap(model, simulation, { ...brought, ...preset });
  const kept = Object.keys(brought).find((field) => !(field in preset));
  if (kept === undefined || next.notice !== null) return next;
  const label = rowsOf(simulation.fields)[kept].label.toLowerCase();
  return withNotice(next, `Your ${label} is kept. Settings can bring back the usual one.`);
};

/** Goes back to a simulation as it was left. One that has not been visited is fetched first. */
export const visitSimulation = (model: Model, id: string): Model => {
  if (id === model.run.simulation.id) return { ...model, awaited: null };
  const suspended = model.suspended.get(id);
  if (suspended === undefined)
    return withCommand({ ...model, awaited: id }, { type: "loadSimulation", id });
  const { framing, role, challenge, requests, ...parts } = suspended;
  const next = withFraming(replaceRun(model, parts.run), framing);
  return { ...next, ...parts, code: { ...next.code, role, challenge, requests } };
};

/** A simulation that arrives after the user has gone on to something else is not shown. */
export const showIfAwaited = (model: Model, simulation: Simulation): Model =>
  model.awaited === simulation.id ? startNewMap({ ...model, awaited: null }, simulation) : model;
