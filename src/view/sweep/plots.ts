/** Chooses a sweep's plots by how many of its fields take more than one value. */
import { groupBy } from "../../model/lists.js";
import {
  estimateOf,
  type Estimate,
  type Measure,
  type PlayedRun,
} from "../../model/sweep/measures.js";
import type { Compared, SweepPlan } from "../../model/sweep/plan.js";
import { listed } from "../../model/words.js";
import { charts, isolated, note, tag, type Content } from "../batch/elements.js";
import { leastOf, mostOf } from "../batch/scale.js";
import type { VNode } from "../h.js";
import { fieldText } from "./figures.js";
import { heatMap } from "./heat-map.js";
import { legend, lineChart, type Axis } from "./line-chart.js";

interface Swept {
  readonly plan: SweepPlan;
  readonly runs: readonly PlayedRun[];
  readonly measures: readonly Measure[];
}

/** A varied field, with its place among them all. */
type FieldAxis = Axis & { readonly at: number };

const captionOf = ({ name, isShare }: Measure): string =>
  isShare ? `${name}, as a share of runs` : name;

/** Estimates a measure for one controller, at a place on each of the axes. */
const estimator = ({ runs }: Swept, axes: readonly FieldAxis[]) => {
  const keyOf = ({ name }: Compared, places: readonly number[]): string =>
    `${places.join()}/${name}`;
  const groups = groupBy(runs, ({ controller, cell }) =>
    keyOf(
      controller,
      axes.map(({ at }) => cell.places[at]),
    ),
  );
  return (measure: Measure, controller: Compared, ...places: number[]): Estimate | null =>
    estimateOf(groups.get(keyOf(controller, places)) ?? [], measure);
};

const byController = (swept: Swept): Content[] => {
  const [{ compared }, estimate] = [swept.plan, estimator(swept, [])];
  const axis = {
    title: compared[0].name && "controller",
    values: compared.map(({ name }) => name),
  };
  const chart = (measure: Measure): VNode =>
    lineChart(captionOf(measure), axis, [
      { name: "", estimates: compared.map((each) => estimate(measure, each)) },
    ]);
  return [charts(...swept.measures.map(chart))];
};

const byField = (swept: Swept, axis: FieldAxis): Content[] => {
  const [{ compared }, estimate] = [swept.plan, estimator(swept, [axis])];
  const chart = (measure: Measure): VNode =>
    lineChart(
      captionOf(measure),
      axis,
      compared.map((each) => ({
        name: each.name,
        estimates: axis.values.map((_, place) => estimate(measure, each, place)),
      })),
    );
  return [
    compared.length > 1 && legend(compared.map(({ name }) => name)),
    charts(...swept.measures.map(chart)),
  ];
};

/** One measure's maps share their colours, so that the controllers can be compared by eye. */
const byTwoFields = (swept: Swept, rows: FieldAxis, columns: FieldAxis): Content[] => {
  const [{ compared }, estimate] = [swept.plan, estimator(swept, [rows, columns])];
  const maps = swept.measures.flatMap((measure) => {
    const all = compared.map((each) =>
      rows.values.map((_, row) =>
        columns.values.map((_, column) => estimate(measure, each, row, column)),
      ),
    );
    const means = all.flat(2).flatMap((each) => each?.mean ?? []);
    const range = [leastOf(means), mostOf(means)] as const;
    return all.map((estimates, at) => {
      const who = compared.length > 1 ? `: ${compared[at].name}` : "";
      return heatMap(captionOf(measure) + who, { rows, columns, estimates, range });
    });
  });
  return [charts(...maps)];
};

const isAlwaysTheSame = (runs: readonly PlayedRun[], { of }: Measure): boolean =>
  runs.every((run) => of(run) === of(runs[0]));

export const plots = (all: Swept): VNode => {
  const flat = all.measures.filter((measure) => isAlwaysTheSame(all.runs, measure));
  // With nothing else to show, a flat line is itself the finding.
  const omitted = flat.length < all.measures.length ? flat : [];
  const swept = { ...all, measures: all.measures.filter((measure) => !omitted.includes(measure)) };
  const names = listed(
    omitted.map(({ name }) => name),
    "and",
  );
  const unplotted =
    omitted.length > 0 && note("The same in every run, and so not plotted: ", isolated(names), ".");
  const axes = swept.plan.varied
    .map((varied, at) => ({ title: fieldText(varied), values: varied.values, at }))
    .filter(({ values }) => values.length > 1);
  const section = (how: string, ...content: Content[]): VNode =>
    tag("section", {}, tag("h2", {}, "Plots"), note(how), ...content, unplotted);
  const { first, last } = swept.plan.seeds;
  const bands =
    first < last
      ? "A dot is a mean over the seeds, and the band around it is its 95% confidence interval."
      : "One seed gives no confidence interval, so any difference may be luck.";
  if (axes.length === 0) return section(bands, ...byController(swept));
  if (axes.length === 1) return section(bands, ...byField(swept, axes[0]));
  if (axes.length === 2)
    return section(
      "Each figure is a mean over the seeds, and higher ones are bluer. The table of means gives their margins.",
      ...byTwoFields(swept, axes[0], axes[1]),
    );
  return section(
    `Each field is plotted by itself, averaged over the values of the others. ${bands}`,
    ...axes.flatMap((axis) => [
      tag("h3", {}, "By ", isolated(axis.title)),
      ...byField(swept, axis),
    ]),
  );
};
