import { rerunCommand, watchCommand } from "../../model/batch/match.js";
import { distinctNames } from "../../model/batch/names.js";
import { recordingPath } from "../../model/batch/paths.js";
import { faultInWords } from "../../model/answer.js";
import { tallyNames, type PlayedRun } from "../../model/sweep/measures.js";
import type { SweepPlan } from "../../model/sweep/plan.js";
import { valueText } from "../../model/sweep/vary.js";
import type { Cell, Column, Columns } from "../batch/columns.js";

const cellOf = (value: unknown): Cell => (typeof value === "number" ? value : valueText(value));

/** A field or a measure that shares a name with one of the `fixed` columns gets a number. */
const afterVariedFields = (
  { varied }: SweepPlan,
  fixed: Columns<PlayedRun>,
  measures: Columns<PlayedRun> = [],
): Columns<PlayedRun> => {
  const before = varied.map(({ field, values }, at): Column<PlayedRun> => [
    field,
    ({ cell }) => cellOf(values[cell.places[at]]),
  ]);
  const own = [...before, ...measures];
  const names = distinctNames(
    own.map(([name]) => name),
    fixed.map(([name]) => name),
  );
  const renamed = own.map(([, cell], at): Column<PlayedRun> => [names[at], cell]);
  return renamed.toSpliced(before.length, 0, ...fixed);
};

const WHICH_RUN: Columns<PlayedRun> = [
  ["controller", ({ controller }) => controller.name],
  ["seed", ({ match }) => match.seed],
];

const SCORE: Column<PlayedRun> = ["score", ({ result }) => result.score];

/** A sketch without seats has no score, so one in its state may have that column. */
export const sweepColumns = (plan: SweepPlan, runs: readonly PlayedRun[]): Columns<PlayedRun> => {
  const names = tallyNames(runs);
  const isScoreInState =
    names.includes("score") && runs.every(({ result }) => result.score === undefined);
  return afterVariedFields(
    plan,
    [
      ...WHICH_RUN,
      ["ticks", ({ result }) => result.ticks],
      ["result", ({ result }) => result.outcome ?? undefined],
      ...(isScoreInState ? [] : [SCORE]),
    ],
    names.map((name) => [name, ({ result }) => result.measures?.[name]]),
  );
};

export const runColumns = (plan: SweepPlan): Columns<PlayedRun> =>
  afterVariedFields(plan, [
    ...WHICH_RUN,
    [
      "fault",
      ({ result }) => result.seats.flatMap(({ fault }) => (fault ? faultInWords(fault) : [])).at(0),
    ],
    ["digest", ({ result }) => result.digest],
    ["recording", ({ match }) => recordingPath(match.id)],
    ["watch", ({ match }) => watchCommand(match)],
    ["rerun", ({ match }) => rerunCommand(match)],
  ]);
