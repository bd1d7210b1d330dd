/** Means with their confidence intervals: lines in bands over numbers, and dots on bars over names. */
import type { Estimate } from "../../model/sweep/measures.js";
import { valueLabel } from "../../model/sweep/plan.js";
import { clipped } from "../../model/words.js";
import { axisLabel, gridLines, labelStride } from "../batch/axes.js";
import { isolated, tag } from "../batch/elements.js";
import { leastOf, mostOf, percent, scaleAbout, tickText } from "../batch/scale.js";
import { pointList, short, svg, type VNode } from "../h.js";
import { colour, type Colour } from "../palette.js";
import { estimateText } from "./figures.js";

export interface Series {
  readonly name: string;
  /** One for each value along the axis. */
  readonly estimates: readonly (Estimate | null)[];
}

export interface Axis {
  readonly title: string;
  readonly values: readonly unknown[];
}

interface Dot extends Estimate {
  /** From 0 at the left to 1 at the right. */
  readonly across: number;
  readonly description: string;
}

const HEIGHT = 170;
/** With more, the dots would hide the line, and each value could not have its number. */
const MOST_DOTS = 25;
const MOST_NUMBERED = 8;
const LONGEST_LABEL = 14;
const COLOURS: readonly Colour[] = ["blue", "orange", "green", "purple", "red", "teal", "yellow"];
/** Lines differ in more than their colour. */
const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

const colourAt = (place: number): string => colour(COLOURS[place % COLOURS.length]);

const strokeAt = (place: number) => ({
  stroke: colourAt(place),
  "stroke-width": 2,
  "stroke-dasharray": DASHES[place % DASHES.length],
});

export const legend = (names: readonly string[]): VNode =>
  tag(
    "ul",
    { class: "legend" },
    ...names.map((name, at) => {
      const line = svg("line", { x1: 0, x2: 28, y1: 5, y2: 5, ...strokeAt(at) });
      return tag(
        "li",
        {},
        svg("svg", { height: 10, "aria-hidden": "true" }, [line]),
        isolated(name),
      );
    }),
  );

type Labels = readonly (readonly [across: number, text: string])[];

/** Where each value lies, and the labels under the plot. */
const layOut = (
  values: readonly unknown[],
): { acrosses: number[]; labels: Labels; isLine: boolean } => {
  const numbers = values.filter((value) => typeof value === "number");
  if (numbers.length < values.length || numbers.length < 2) {
    const acrosses = values.map((_, at) => (at + 0.5) / values.length);
    const texts = values.map((value) => clipped(valueLabel(value), LONGEST_LABEL));
    const stride = Math.ceil(labelStride(texts) / 2);
    const labels = texts.flatMap((text, at) =>
      at % stride === 0 ? [[acrosses[at], text] as const] : [],
    );
    return { acrosses, labels, isLine: false };
  }
  const [least, most] = [leastOf(numbers), mostOf(numbers)];
  const acrossOf = (value: number): number => 0.04 + (0.92 * (value - least)) / (most - least);
  const sorted = numbers.toSorted((a, b) => a - b);
  const isRoomy = sorted.every(
    (value, at) => at === 0 || value - sorted[at - 1] >= (most - least) / MOST_NUMBERED,
  );
  const marked = isRoomy
    ? sorted
    : scaleAbout(numbers).ticks.filter((tick) => tick >= least && tick <= most);
  return {
    acrosses: numbers.map(acrossOf),
    labels: marked.map((tick) => [acrossOf(tick), tickText(tick)]),
    isLine: true,
  };
};

/** A polygon cannot take percentages, so these are drawn 100 wide and stretched. */
const lineInBand = (dots: readonly Dot[], place: number, y: (value: number) => number): VNode => {
  const edge = (of: (dot: Dot) => number) =>
    dots.map((dot) => ({ x: 100 * dot.across, y: y(of(dot)) }));
  const band = [
    ...edge(({ mean, interval }) => interval?.high ?? mean),
    ...edge(({ mean, interval }) => interval?.low ?? mean).reverse(),
  ];
  return svg("svg", { viewBox: `0 0 100 ${HEIGHT}`, height: HEIGHT, preserveAspectRatio: "none" }, [
    svg("polygon", { points: pointList(band), fill: colourAt(place), opacity: 0.16 }),
    svg("polyline", {
      points: pointList(edge(({ mean }) => mean)),
      fill: "none",
      "vector-effect": "non-scaling-stroke",
      ...strokeAt(place),
    }),
  ]);
};

const intervalBar = (
  { across, mean, interval }: Dot,
  place: number,
  y: (value: number) => number,
): VNode => {
  const [x, { low = mean, high = mean } = {}] = [percent(across), interval ?? undefined];
  return svg("line", {
    x1: x,
    x2: x,
    y1: y(low),
    y2: y(high),
    stroke: colourAt(place),
    "stroke-width": 9,
    opacity: 0.3,
  });
};

export const lineChart = (
  caption: string,
  { title, values }: Axis,
  series: readonly Series[],
): VNode => {
  const { acrosses, labels, isLine } = layOut(values);
  // Over names, the series stand side by side.
  const shift = (place: number): number =>
    isLine ? 0 : (0.5 * ((place + 0.5) / series.length - 0.5)) / values.length;
  const all = series.map(({ name, estimates }, place) =>
    estimates
      .flatMap((estimate, at): Dot[] => {
        if (estimate === null) return [];
        const figure = `${title} ${valueLabel(values[at])}: ${estimateText(estimate)}`;
        const description = name === "" ? figure : `${name}, ${figure}`;
        return [{ ...estimate, across: acrosses[at] + shift(place), description }];
      })
      .sort((a, b) => a.across - b.across),
  );
  const scale = scaleAbout(
    all.flat().flatMap(({ mean, interval }) => (interval ? [interval.low, interval.high] : [mean])),
  );
  const y = (value: number): number => short(HEIGHT * (1 - scale.share(value)));
  const marks = all.flatMap((dots, place) => [
    ...(isLine ? [lineInBand(dots, place, y)] : dots.map((dot) => intervalBar(dot, place, y))),
    ...(isLine && dots.length > MOST_DOTS ? [] : dots).map(({ across, mean, description }) =>
      svg("circle", { cx: percent(across), cy: y(mean), r: 4, fill: colourAt(place) }, [
        svg("title", {}, description),
      ]),
    ),
  ]);
  const frame = {
    height: HEIGHT + 42,
    role: "img",
    "aria-label": `${caption} by ${title}. The table of means has the figures.`,
  };
  return tag(
    "figure",
    { class: "card plot-card" },
    tag("figcaption", {}, isolated(caption)),
    svg("svg", frame, [
      ...gridLines(scale, y, all.flat().some(({ isShare }) => isShare) ? percent : tickText),
      ...marks,
      ...labels.map(([across, text]) => axisLabel(across, HEIGHT + 18, text)),
      axisLabel(0.5, HEIGHT + 38, title),
    ]),
  );
};
