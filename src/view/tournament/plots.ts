/** The column of the standings that shows each entry's interval. */
import type { Row } from "../../model/tournament/standings.js";
import { axisLabel } from "../batch/axes.js";
import { percent, tickText, type Scale } from "../batch/scale.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";

/** More would be too crowded to read. */
const MOST_SEEDS = 50;

export const plottedSeeds = ({ bySeed }: Row): number[] => bySeed.slice(0, MOST_SEEDS);

/** The numbers above the standings' column of intervals. */
export const axis = (scale: Scale): VNode =>
  svg(
    "svg",
    { height: 16, "aria-hidden": "true" },
    scale.ticks.map((tick) => axisLabel(scale.share(tick), 12, tickText(tick))),
  );

/** An entry's mean as a dot, its confidence interval as a band, and each seed's mean as a tick. */
export const intervalPlot = (scale: Scale, row: Row): VNode => {
  const { mean, interval } = row;
  const x = (value: number): string => percent(scale.share(value));
  const upright = (value: number, y1: number, y2: number, stroke: string): VNode =>
    svg("line", { x1: x(value), x2: x(value), y1, y2, stroke });
  return svg("svg", { height: 36, "aria-hidden": "true" }, [
    ...scale.ticks.map((tick) => upright(tick, 0, 36, colour("line"))),
    ...plottedSeeds(row).map((value) => upright(value, 25, 31, colour("muted"))),
    interval &&
      svg("line", { class: "band", x1: x(interval.low), x2: x(interval.high), y1: 16, y2: 16 }),
    mean !== null && svg("circle", { cx: x(mean), cy: 16, r: 4.5, fill: colour("blue") }),
  ]);
};
