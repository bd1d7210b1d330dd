/** The table of means, which the terminal and the report both give. */
import { estimateOf, groupsOf, measuresOf } from "../../model/sweep/measures.js";
import type { Measure, PlayedRun } from "../../model/sweep/measures.js";
import { valueLabel, type SweepPlan } from "../../model/sweep/plan.js";
import { grouped } from "../../model/words.js";
import { isolated, table } from "../batch/elements.js";
import { alignedText } from "../batch/terminal.js";
import type { VNode } from "../h.js";
import { estimateText } from "./figures.js";

/** The runs of one cell and controller. */
export type Group = readonly PlayedRun[];

const MOST_TERMINAL_LINES = 40;
const MOST_TERMINAL_MEASURES = 4;

const namesControllers = ({ compared }: SweepPlan): boolean => compared[0].name !== "";

/** The headings of the columns that say which group a row is of. */
const labelHeadings = (plan: SweepPlan): string[] => [
  ...plan.varied.map(({ field }) => field),
  ...(namesControllers(plan) ? ["controller"] : []),
];

const labelsOf = (plan: SweepPlan, [{ cell, controller }]: Group): string[] => [
  ...plan.varied.map(({ values }, at) => valueLabel(values[cell.places[at]])),
  ...(namesControllers(plan) ? [controller.name] : []),
];

const figuresOf = (measures: readonly Measure[], group: Group): string[] =>
  measures.map((measure) => estimateText(estimateOf(group, measure)));

export const meansTable = (
  plan: SweepPlan,
  measures: readonly Measure[],
  groups: readonly Group[],
): VNode =>
  table(
    [
      ...labelHeadings(plan).map((label) => [isolated(label), "label"] as const),
      ...measures.map(({ name }) => [isolated(name), "figure task"] as const),
    ],
    groups.map((group) => [...labelsOf(plan, group).map(isolated), ...figuresOf(measures, group)]),
  );

/** There is room for few measures, so those that are the same in every run come last. */
const mostTelling = (runs: readonly PlayedRun[]): Measure[] => {
  const isConstant = ({ of }: Measure): number => Number(new Set(runs.map(of)).size === 1);
  const all = measuresOf(runs);
  const kept = all
    .toSorted((a, b) => isConstant(a) - isConstant(b))
    .slice(0, MOST_TERMINAL_MEASURES);
  return all.filter((measure) => kept.includes(measure));
};

/** The first few means, for the terminal. */
export const meansText = (plan: SweepPlan, runs: readonly PlayedRun[]): string => {
  const [groups, measures] = [groupsOf(runs), mostTelling(runs)];
  const labels = labelHeadings(plan);
  const rows = groups
    .slice(0, MOST_TERMINAL_LINES)
    .map((group) => [...labelsOf(plan, group), ...figuresOf(measures, group)]);
  const text = alignedText(
    [[...labels, ...measures.map(({ name }) => name)], ...rows],
    measures.map((_, at) => labels.length + at),
  );
  const left = groups.length - rows.length;
  return left > 0 ? `${text}And ${grouped(left)} more.\n` : text;
};
