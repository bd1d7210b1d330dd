/** Running again after a save. What the save changed is taken, and the rest stays as the user chose. */
import * as E from "fp-ts/lib/Either.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { firstDifference } from "../../model/difference.js";
import type { Values } from "../../model/fields.js";
import type { Launch } from "../../model/launch.js";
import { atTick } from "../../model/mistake.js";
import { entryForOwn } from "../../model/modules/own-entry.js";
import { openingFor, scenarioFor, type Playable } from "../../model/playable.js";
import { problemOf, type Result } from "../../model/problem.js";
import { headerOf } from "../../model/recording/lines.js";
import type { CatchUp } from "../../model/workbench/catch-up.js";
import {
  requestSeats,
  requestsToPlan,
  type Code,
  type Relaunch,
} from "../../model/workbench/code.js";
import { withNotice, type Model } from "../../model/workbench/model.js";
import { isAtHead } from "../../model/workbench/queries.js";
import { isEditing, isPreset, type Run } from "../../model/workbench/run.js";
import { isReady, READY } from "../../model/workbench/timeline.js";
import { beginCatchUp, revertSave } from "./catch-up.js";
import { answerFormality, releaseInputs } from "./live.js";
import { newRun } from "./parts/run.js";
import { resume } from "./playback.js";
import { showRun, visitSimulation } from "./runs.js";
import { applyLaunch } from "./seats.js";
import { typeIn } from "./settings.js";

const isSame = (a: unknown, b: unknown): boolean => firstDifference(a, b) === null;

const namesBySeat = ({ seating = [] }: Launch) =>
  seating.map(({ seat, spec }) => [seat, spec.name]);

/** Each seat that has a script from the disk gets its new text. With none, the command line seats all. */
const withSavedScripts = (code: Code, playable: Playable, { before, after }: Relaunch): Code => {
  const [old = [], saved = []] = [before.seating, after.seating];
  if (saved.length === 0) return code;
  const renewed = [...code.requests].flatMap(([seat, request]) => {
    const at = old.findIndex(({ spec }) => spec.type !== "builtIn" && isSame(spec, request.spec));
    return at < 0 ? [] : [[seat, { ...request, spec: saved[at]?.spec }] as const];
  });
  if (renewed.length > 0 && isSame(namesBySeat(before), namesBySeat(after)))
    return { ...code, requests: new Map([...code.requests, ...renewed]) };
  // The seats are numbered as in the command line's scenario, where they may have other roles.
  const start = openingFor(playable, after);
  const roles = (E.isRight(start) && playable.simulation.seats?.list(start.right.world)) || [];
  return requestSeats({ ...code, requests: new Map() }, roles, saved);
};

/** The fields that the user has changed in the page. Each other one takes its value from the new code. */
const scenarioAfterSave = (old: Run, playable: Playable, { before, after }: Relaunch): unknown => {
  if (!isSame(before.scenario, after.scenario)) return after.scenario;
  const { seed, scenario } = old.header;
  if (playable.simulation === old.simulation && playable.task === old.task) return scenario;
  const presets = old.task === null ? Object.entries(old.simulation.presets) : [];
  const [preset] = presets.find(([, fields]) => isPreset(old, fields)) ?? [];
  const choice =
    after.scenario ?? (preset && preset in playable.simulation.presets ? preset : undefined);
  const usualIn = (version: Playable): Values =>
    Object(E.getOrElseW(() => ({}))(scenarioFor(version, choice, seed)));
  const [was, is] = [usualIn(old), usualIn(playable)];
  const isChanged = (name: string, value: unknown): boolean =>
    name in playable.simulation.fields && !isSame(value, was[name]);
  return { ...is, ...R.filterWithIndex(isChanged)(scenario) };
};

const runAfterSave = (
  model: Model,
  old: Run,
  playable: Playable,
  relaunch: Relaunch,
): Result<Run> => {
  const { simulation } = playable;
  const task = relaunch.challenge?.task ?? null;
  const { before, after } = relaunch;
  const start = openingFor(playable, {
    scenario: scenarioAfterSave(old, playable, relaunch),
    seed: before.seed === after.seed ? old.header.seed : after.seed,
  });
  const requests = requestsToPlan(model.code, simulation);
  const fresh = E.flatMap(start, (first) =>
    newRun(model.nextRunId, simulation, first, requests, task),
  );
  // A recording's answers are among its messages, so nobody is seated to give them again.
  const isRecording = old.origin === "opened" && old.seating.length === 0 && requests.length === 0;
  return E.map((run: Run): Run => ({
    ...run,
    credit: old.history.head.tick === 0 ? run.credit : "aided",
    ...(isRecording && {
      seating: [],
      header: headerOf(simulation, run.header, old.header.controllers),
    }),
  }))(fresh);
};

const withNewCode = (model: Model, playable: Playable, relaunch: Relaunch): Model => {
  const { simulation, challenge } = relaunch;
  const isNew = simulation !== model.run.simulation;
  const roles = Object.keys(simulation.seats?.roles ?? {});
  const role = roles.includes(model.code.role) ? model.code.role : (roles[0] ?? "");
  return {
    ...model,
    setup: isNew ? { ...model.setup, catalogue: [entryForOwn(simulation)] } : model.setup,
    code: withSavedScripts({ ...model.code, role, challenge }, playable, relaunch),
  };
};

const rerun = (model: Model, before: CatchUp["before"], relaunch: Relaunch): Model => {
  const { simulation, challenge, after } = relaunch;
  const playable = { simulation, task: challenge?.task ?? null };
  const renewed = withNewCode(model, playable, relaunch);
  const run = runAfterSave(renewed, before.run, playable, relaunch);
  if (E.isLeft(run)) return revertSave(model, before, run.left.message);
  // New code may give its `ui` another shape.
  const shown = showRun({ ...renewed, branches: [], notice: null }, run.right, READY);
  const next = typeIn(
    {
      ...shown,
      run: simulation === model.run.simulation ? shown.run : run.right,
      timeline: { ...shown.timeline, speed: model.timeline.speed },
    },
    {},
  );
  const script = after.seating?.find(({ spec }) => spec.type !== "builtIn");
  if (script && !next.run.seating.some(({ spec }) => spec.type !== "builtIn"))
    return withNotice(next, `This scenario has no seat for ${script.spec.name}.`, "error");
  const { shortfall, catchUp } = model;
  const isWhereItFell = shortfall?.run.history === before.run.history && isAtHead(before);
  const guide = catchUp?.guide ?? (isWhereItFell ? shortfall.guide : before);
  const hasBegun = guide.run.history.head.tick > 0 || !isReady(guide.timeline);
  if (hasBegun && !isEditing(before.run)) return beginCatchUp(next, before, guide);
  return script ? resume(answerFormality(next)) : answerFormality(next);
};

export const applyRelaunch = (model: Model, relaunch: Relaunch): Model => {
  const { simulation, after } = relaunch;
  const here = releaseInputs(model.catchUp ? model : visitSimulation(model, simulation.id));
  if (here.run.simulation.id !== simulation.id) {
    const isOwn = typeof after.source === "object";
    const catalogue = isOwn ? [entryForOwn(simulation)] : model.setup.catalogue;
    return applyLaunch({ ...model, setup: { ...model.setup, catalogue } }, simulation, after);
  }
  const { setup, run, branches, timeline, code, form } = here;
  // A save that comes while the last is still catching up takes over its work.
  const before = model.catchUp?.before ?? { setup, run, branches, timeline, code, form };
  // Without a module of their own, the user may have gone on to another challenge or to none.
  const challenge = typeof after.source === "object" ? relaunch.challenge : code.challenge;
  try {
    return rerun(here, before, { ...relaunch, challenge });
  } catch (thrown) {
    return revertSave(here, before, problemOf(atTick(0, thrown)).message);
  }
};
