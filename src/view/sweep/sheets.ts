import { rerunCommand, watchCommand } from "../../model/batch/match.js";
import { distinctNames } from "../../model/batch/names.js";
import { recordingPath } from "../../model/batch/paths.js";
import { faultInWords } from "../../model/answer.js";
import { estimateOf, groupsOf, measuresOf, tallyNames } from "../../model/sweep/measures.js";
import type { PlayedRun } from "../../model/sweep/measures.js";
import { valueLabel, type SweepPlan } from "../../model/sweep/plan.js";
import { valueText } from "../../model/sweep/vary.js";
import { grouped } from "../../model/words.js";
import type { Cell, Column, Columns } from "../batch/columns.js";
import { alignedText } from "../batch/terminal.js";
import { estimateText } from "./figures.js";

const MOST_LINES = 40;
const MOST_MEASURES = 4;

const cellOf = (value: unknown): Cell => (typeof value === "number" ? value : valueText(value));

/** A field or a measure that shares a name with one of the `fixed` columns gets a number. */
const around = (
  { varied }: SweepPlan,
  fixed: Columns<PlayedRun>,
  after: Columns<PlayedRun> = [],
): Columns<PlayedRun> => {
  const before = varied.map(({ field, values }, at): Column<PlayedRun> => [
    field,
    ({ cell }) => cellOf(values[cell.places[at]]),
  ]);
  const own = [...before, ...after];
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

export const sweepColumns = (plan: SweepPlan, runs: readonly PlayedRun[]): Columns<PlayedRun> =>
  around(
    plan,
    [
      ...WHICH_RUN,
      ["ticks", ({ result }) => result.ticks],
      ["result", ({ result }) => result.outcome ?? undefined],
      ["score", ({ result }) => result.score],
    ],
    tallyNames(runs).map((name) => [name, ({ result }) => result.measures?.[name]]),
  );

export const runColumns = (plan: SweepPlan): Columns<PlayedRun> =>
  around(plan, [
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

/** The first few means, for the terminal. */
export const meansText = ({ varied, compared }: SweepPlan, runs: readonly PlayedRun[]): string => {
  const [groups, measures] = [groupsOf(runs), measuresOf(runs).slice(0, MOST_MEASURES)];
  const named = (name: string): string[] => (compared[0].name === "" ? [] : [name]);
  const labels = [...varied.map(({ field }) => field), ...named("controller")];
  const rows = groups
    .slice(0, MOST_LINES)
    .map((group) => [
      ...varied.map(({ values }, at) => valueLabel(values[group[0].cell.places[at]])),
      ...named(group[0].controller.name),
      ...measures.map((measure) => estimateText(estimateOf(group, measure))),
    ]);
  const table = alignedText(
    [[...labels, ...measures.map(({ name }) => name)], ...rows],
    measures.map((_, at) => labels.length + at),
  );
  const left = groups.length - rows.length;
  return left > 0 ? `${table}And ${grouped(left)} more.\n` : table;
};
