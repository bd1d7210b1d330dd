/** The lines and labels that every plot has. */
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { mostOf, percent, tickText, type Scale } from "./scale.js";

const MOST_LABELS = 12;

/** A line across the plot at each tick, with its number. */
export const gridLines = (scale: Scale, y: (value: number) => number, textOf = tickText): VNode[] =>
  scale.ticks.flatMap((tick) => [
    svg("line", { x1: 0, x2: "100%", y1: y(tick), y2: y(tick), stroke: colour("line") }),
    svg("text", { x: -8, y: y(tick) + 4, "text-anchor": "end" }, textOf(tick)),
  ]);

/** Text that is centred `across` the plot, from 0 at the left to 1 at the right. */
export const axisLabel = (across: number, y: number, text: string): VNode =>
  svg("text", { x: percent(across), y, "text-anchor": "middle" }, text);

/** Showing only every nth of these labels keeps them apart. Long ones need a greater n. */
export const labelStride = (labels: readonly string[]): number =>
  Math.ceil(
    (labels.length * Math.max(1, mostOf(labels.map(({ length }) => length)) / 2)) / MOST_LABELS,
  );
