/** Means over two fields, as a table that is bluer where they are higher. */
import type { Estimate } from "../../model/sweep/measures.js";
import { valueLabel } from "../../model/sweep/plan.js";
import { isolated, scrolling, tag } from "../batch/elements.js";
import type { VNode } from "../h.js";
import { estimateText, meanText } from "./figures.js";
import type { Axis } from "./line-chart.js";

/** The most blue, in percent, on which the figures can still be read. */
const STRONGEST = 55;

export interface Heat {
  readonly rows: Axis;
  readonly columns: Axis;
  /** By row, then by column. */
  readonly estimates: readonly (readonly (Estimate | null)[])[];
  /** The means that get the palest and the strongest colour. */
  readonly range: readonly [least: number, most: number];
}

export const heatMap = (
  caption: string,
  { rows, columns, estimates, range: [least, most] }: Heat,
): VNode => {
  const cell = (estimate: Estimate | null): VNode => {
    if (estimate === null) return tag("td", {});
    const strength =
      most > least ? Math.round((STRONGEST * (estimate.mean - least)) / (most - least)) : 0;
    return tag(
      "td",
      { style: `--heat:${strength}%`, title: estimateText(estimate) },
      meanText(estimate),
    );
  };
  const heading = (scope: string, text: string, more = {}): VNode =>
    tag("th", { scope, ...more }, isolated(text));
  const table = tag(
    "table",
    {},
    tag(
      "thead",
      {},
      tag(
        "tr",
        {},
        heading("col", rows.title, { rowspan: 2 }),
        heading("colgroup", columns.title, { colspan: columns.values.length }),
      ),
      tag("tr", {}, ...columns.values.map((value) => heading("col", valueLabel(value)))),
    ),
    tag(
      "tbody",
      {},
      ...rows.values.map((value, at) =>
        tag("tr", {}, heading("row", valueLabel(value)), ...estimates[at].map(cell)),
      ),
    ),
  );
  return tag(
    "figure",
    { class: "card plot-card heat" },
    tag("figcaption", {}, isolated(caption)),
    scrolling(caption, table),
  );
};
