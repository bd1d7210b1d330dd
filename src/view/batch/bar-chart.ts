import { rounded } from "../../model/words.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { tag } from "./elements.js";
import { mostOf, percent, scaleOf, tickText, type Scale } from "./scale.js";

const BARS_HEIGHT = 120;
const MOST_LABELS = 12;

/** A line across the plot at each tick, with its number. */
export const gridLines = (scale: Scale, y: (value: number) => number): VNode[] =>
  scale.ticks.flatMap((tick) => [
    svg("line", { x1: 0, x2: "100%", y1: y(tick), y2: y(tick), stroke: colour("line") }),
    svg("text", { x: -8, y: y(tick) + 4, "text-anchor": "end" }, tickText(tick)),
  ]);

/** How many labels to go on by, so that they do not run together. Long ones need more room. */
export const labelStride = (labels: readonly string[]): number =>
  Math.ceil(
    (labels.length * Math.max(1, mostOf(labels.map(({ length }) => length)) / 2)) / MOST_LABELS,
  );

/** A bar for each value, above its label. `noun` says what the labels are. */
export const barChart = (
  caption: string,
  noun: string,
  bars: readonly (readonly [label: string, value: number])[],
): VNode => {
  const [labels, values] = [bars.map(([label]) => label), bars.map(([, value]) => value)];
  // Whole numbers may be counts, whose axis should have no fractions.
  const scale = scaleOf(values.every(Number.isInteger) ? [...values, 4] : values);
  const y = (value: number): number => short(BARS_HEIGHT * (1 - scale.share(value)));
  const across = (place: number): string => percent(place / values.length);
  const told = bars.map(([label, value]) => `${noun} ${label}: ${rounded(value)}`);
  const stride = labelStride(labels);
  const drawn = values.flatMap((value, at) => {
    const [top, height] = [Math.min(y(0), y(value)), short(Math.abs(y(0) - y(value)))];
    const box = { x: across(at + 0.2), width: across(0.6), y: top, height, rx: 2 };
    const label = { x: across(at + 0.5), y: BARS_HEIGHT + 18, "text-anchor": "middle" };
    return [
      svg("rect", { ...box, fill: colour("blue") }, [svg("title", {}, told[at])]),
      at % stride === 0 && svg("text", label, labels[at]),
    ];
  });
  const frame = { height: BARS_HEIGHT + 22, role: "img", "aria-label": told.join(", ") };
  return tag(
    "figure",
    { class: "card" },
    tag("figcaption", {}, caption),
    svg("svg", frame, [...gridLines(scale, y), ...drawn]),
  );
};
