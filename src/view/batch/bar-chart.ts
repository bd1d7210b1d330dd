import { rounded } from "../../model/words.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { axisLabel, gridLines, labelStride } from "./axes.js";
import { tag } from "./elements.js";
import { percent, scaleOf } from "./scale.js";

const BARS_HEIGHT = 120;

interface Bar {
  readonly value: number;
  /** What a screen reader says, and the pointer's tip shows. */
  readonly description: string;
}

/** Each bar has an equal slot, and is `gap` of one narrower. A label's place is counted in slots. */
const barsFigure = (
  caption: string,
  bars: readonly Bar[],
  gap: number,
  labels: readonly (readonly [place: number, text: string])[],
): VNode => {
  const values = bars.map(({ value }) => value);
  // Whole numbers may be counts, whose axis should have no fractions.
  const scale = scaleOf(values.every(Number.isInteger) ? [...values, 4] : values);
  const y = (value: number): number => short(BARS_HEIGHT * (1 - scale.share(value)));
  const across = (place: number): string => percent(place / bars.length);
  const boxes = bars.map(({ value, description }, at) => {
    const [top, height] = [Math.min(y(0), y(value)), short(Math.abs(y(0) - y(value)))];
    const box = { x: across(at + gap / 2), width: across(1 - gap), y: top, height, rx: 2 };
    return svg("rect", { ...box, fill: colour("blue") }, [svg("title", {}, description)]);
  });
  const frame = {
    height: BARS_HEIGHT + 22,
    role: "img",
    "aria-label": bars.map(({ description }) => description).join(", "),
  };
  return tag(
    "figure",
    { class: "card" },
    tag("figcaption", {}, caption),
    svg("svg", frame, [
      ...gridLines(scale, y),
      ...boxes,
      ...labels.map(([place, text]) => axisLabel(place / bars.length, BARS_HEIGHT + 18, text)),
    ]),
  );
};

/** A bar for each value, numbered from `first`. `noun` says what the numbers are, such as "seed". */
export const barChart = (
  caption: string,
  noun: string,
  first: number,
  values: readonly number[],
): VNode => {
  const names = values.map((_, at) => String(first + at));
  const stride = labelStride(names);
  return barsFigure(
    caption,
    values.map((value, at) => ({ value, description: `${noun} ${names[at]}: ${rounded(value)}` })),
    0.4,
    names.map((name, at) => [at + 0.5, name] as const).filter((_, at) => at % stride === 0),
  );
};

const BINS = 10;

/** How many of these shares, from 0 to 1, lie in each tenth. The last tenth includes 100%. */
export const histogram = (caption: string, shares: readonly number[]): VNode => {
  const binOf = (share: number): number => Math.min(BINS - 1, Math.floor(BINS * share + 1e-9));
  const edges = Array.from({ length: BINS + 1 }, (_, at) => percent(at / BINS));
  const bars = edges.slice(1).map((end, bin) => {
    const value = shares.filter((share) => binOf(share) === bin).length;
    const upTo = bin === BINS - 1 ? end : `under ${end}`;
    return { value, description: `${edges[bin]} to ${upTo}: ${value}` };
  });
  // A phone has room for every other edge's label.
  return barsFigure(
    caption,
    bars,
    0.04,
    [...edges.entries()].filter(([at]) => at % 2 === 0),
  );
};
