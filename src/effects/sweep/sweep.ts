/** `tickfold sweep`. */
import { distinctNames } from "../../model/batch/names.js";
import { MATCHES, REPORT } from "../../model/batch/paths.js";
import { DEFAULT_SEEDS, type Seeds } from "../../model/batch/seeds.js";
import type { Catalogue } from "../../model/catalogue.js";
import { budgetsOf, type Budgets } from "../../model/controllers/budget.js";
import { rowsOf } from "../../model/fields.js";
import { usualRole, type Playable } from "../../model/playable.js";
import { within } from "../../model/problem.js";
import {
  coverageOf,
  matchesOf,
  planSweep,
  runCount,
  runsOf,
  SWEEP,
} from "../../model/sweep/plan.js";
import type { Compared, SweepPlan } from "../../model/sweep/plan.js";
import { idleFields } from "../../model/sweep/measures.js";
import { parseVaried } from "../../model/sweep/vary.js";
import { counted } from "../../model/words.js";
import { meansText } from "../../view/sweep/means.js";
import { reportPage } from "../../view/sweep/report.js";
import { runColumns, sweepColumns } from "../../view/sweep/sheets.js";
import { outFolder, runBatch } from "../batch/batch.js";
import { draftWith } from "../batch/disk.js";
import type { BatchFlags } from "../batch/flags.js";
import { draftSheet, publishDrafts } from "../batch/outputs.js";
import { storedResult } from "../batch/stored-match.js";
import { readRequest, readSetupScenario, subjectOf } from "../batch/subject.js";
import { orRefuse } from "../cli/failure.js";
import { warn } from "../cli/report.js";
import { loadPlayable } from "../modules/load.js";

export interface SweepFlags extends BatchFlags, Partial<Budgets> {
  readonly vary?: readonly string[];
  readonly controller?: readonly string[];
  readonly scenario?: string;
  readonly seeds?: Seeds;
  readonly ticks?: number;
}

const readCompared = async (
  playable: Playable,
  flags: SweepFlags,
): Promise<{ readonly compared: readonly Compared[]; readonly notes: readonly string[] }> => {
  if (flags.controller === undefined)
    return { compared: [{ name: "", requests: [] }], notes: unseatedNotes(playable) };
  const read = await Promise.all(
    flags.controller.map(async (given) =>
      orRefuse(within("--controller")(await readRequest(playable, given, budgetsOf(flags)))),
    ),
  );
  const names = distinctNames(
    read.map(({ request: { role, spec } }) =>
      role === usualRole(playable) ? spec.name : `${role}=${spec.name}`,
    ),
  );
  return {
    compared: read.map(({ request }, at) => ({ name: names[at], requests: [request] })),
    notes: read.flatMap(({ notes }) => notes),
  };
};

const unseatedNotes = (playable: Playable): string[] => {
  const role = usualRole(playable);
  return playable.simulation.seats?.roles[role].default === null
    ? [`no controller takes the role "${role}"; --controller names one`]
    : [];
};

/** Writes the spreadsheets and the report, and gives the means as text. */
const publish = (out: string, title: string, plan: SweepPlan, notes: readonly string[]): string => {
  const runs = Array.from(runsOf(plan), (run) => ({
    ...run,
    result: orRefuse(storedResult(out, run.match)),
  }));
  const drafts = {
    [MATCHES]: draftSheet(out, MATCHES, runColumns(plan), runs),
    [REPORT]: draftWith(out, REPORT, reportPage(title, plan, runs, notes)),
    [SWEEP]: draftSheet(out, SWEEP, sweepColumns(plan, runs), runs),
  };
  publishDrafts(out, drafts, coverageOf(plan));
  const faulted = runs.filter(({ result }) => result.seats.some(({ fault }) => fault)).length;
  if (faulted > 0)
    warn(`The controller failed in ${counted(faulted, "run")}; the report says why.`);
  for (const field of idleFields(plan.varied, runs))
    warn(
      `Varying ${field} changed no run. It may matter only under another scenario or controller.`,
    );
  return meansText(plan, runs);
};

export const sweep = async (
  catalogue: Catalogue,
  name: string,
  flags: SweepFlags,
): Promise<void> => {
  const { version, ticks, seeds = DEFAULT_SEEDS, vary = [] } = flags;
  const playable = orRefuse(await loadPlayable(catalogue, name));
  const { simulation, task } = playable;
  const varied = vary.map((text) =>
    orRefuse(within("--vary")(parseVaried(rowsOf(simulation.fields), text))),
  );
  const scenario = orRefuse(await readSetupScenario(playable, flags.scenario));
  orRefuse(outFolder(flags));
  const subject = await subjectOf(catalogue, playable, flags);
  const { compared, notes: told } = await readCompared(playable, flags);
  const plan = orRefuse(
    planSweep(playable, { version, subject, scenario, ticks, varied, compared, seeds }),
  );
  const notes = [...told, ...playable.notes];
  await runBatch(
    {
      purpose: { command: "sweep", noun: "a sweep", of: subject.id },
      size: counted(runCount(plan), "run"),
      nouns: ["run", "runs"],
      notes,
      setups: plan.cells,
      requests: compared.flatMap(({ requests }) => requests),
      matches: () => matchesOf(plan),
      inputs: [...playable.inputs, ...(flags.scenario === undefined ? [] : [flags.scenario])],
      sheet: SWEEP,
      publish: (out) => publish(out, (task ?? simulation).title, plan, notes),
    },
    flags,
  );
};
