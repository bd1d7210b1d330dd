/** The report's plots. They are laid out in percentages, so they stretch and their text does not. */
import type { Row } from "../../model/tournament/standings.js";
import { grouped, rounded } from "../../model/words.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { tag } from "./elements.js";

interface Scale {
  readonly ticks: readonly number[];
  /** From 0 at the first tick to 1 at the last, and never outside. */
  share(value: number): number;
}

const MOST_STEPS = 5;
/** More would be too crowded to read. */
const MOST_SEEDS = 50;

export const plottedSeeds = ({ bySeed }: Row): number[] => bySeed.slice(0, MOST_SEEDS);

/** Round ticks that span zero and all of the values. */
export const scaleOf = (values: readonly number[]): Scale => {
  const least = values.reduce((a, b) => Math.min(a, b), 0);
  const most = values.reduce((a, b) => Math.max(a, b), Math.max(0, least + 1));
  let decade = 0.1;
  while (most - least > decade * 10 * MOST_STEPS) decade *= 10;
  const step = decade * ([1, 2, 5].find((n) => most - least <= n * decade * MOST_STEPS) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return {
    ticks: Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step),
    share: (value) => Math.min(1, Math.max(0, (value / step - first) / (last - first))),
  };
};

const percent = (share: number): string => `${short(100 * share)}%`;
const tickText = (value: number): string => grouped(Number(rounded(value)));

/** The numbers above the standings' column of intervals. */
export const axis = (scale: Scale): VNode =>
  svg(
    "svg",
    { height: 16, "aria-hidden": "true" },
    scale.ticks.map((tick) =>
      svg(
        "text",
        { x: percent(scale.share(tick)), y: 12, "text-anchor": "middle" },
        tickText(tick),
      ),
    ),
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

const BARS_HEIGHT = 120;
const MOST_LABELS = 12;

/** A bar for each value, numbered from `first`. */
export const barChart = (
  caption: string,
  noun: string,
  first: number,
  values: readonly number[],
): VNode => {
  const scale = scaleOf(values);
  const y = (value: number): number => short(BARS_HEIGHT * (1 - scale.share(value)));
  const across = (place: number): string => percent(place / values.length);
  const told = values.map((value, at) => `${noun} ${first + at}: ${rounded(value)}`);
  // Long seeds need the room of several short ones.
  const room = Math.max(1, String(first).length / 2);
  const stride = Math.ceil((values.length * room) / MOST_LABELS);
  const grid = scale.ticks.flatMap((tick) => [
    svg("line", { x1: 0, x2: "100%", y1: y(tick), y2: y(tick), stroke: colour("line") }),
    svg("text", { x: -8, y: y(tick) + 4, "text-anchor": "end" }, tickText(tick)),
  ]);
  const bars = values.flatMap((value, at) => {
    const [top, height] = [Math.min(y(0), y(value)), short(Math.abs(y(0) - y(value)))];
    const box = { x: across(at + 0.2), width: across(0.6), y: top, height, rx: 2 };
    const label = { x: across(at + 0.5), y: BARS_HEIGHT + 18, "text-anchor": "middle" };
    return [
      svg("rect", { ...box, fill: colour("blue") }, [svg("title", {}, told[at])]),
      at % stride === 0 && svg("text", label, String(first + at)),
    ];
  });
  const frame = { height: BARS_HEIGHT + 22, role: "img", "aria-label": told.join(", ") };
  return tag(
    "figure",
    { class: "card" },
    tag("figcaption", {}, caption),
    svg("svg", frame, [...grid, ...bars]),
  );
};
