/**
 * Words on the floor. It is white in both themes, so their colours are fixed too. They name no key,
 * since a touch screen has none.
 */
import { SKIRMISH } from "../../model/goofballs/scenario.js";
import { HEIGHT, WIDTH } from "../../model/goofballs/world.js";
import type { Intent } from "../../model/presentation.js";
import { short, svg, type Attributes, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";

const INK = "#1b2130";
const FAINT = "#586074";
const BUTTON_FACE = "#f1f3f7";
const BUTTON_EDGE = "#aab1c0";

/** The largest type in which every line fits on the floor. */
const MAX_FONT_SIZE = 42;

const fontSizeAt = (scale: number): number =>
  short(Math.min(MAX_FONT_SIZE, legibleSize(24, scale)));

const line = (text: string, y: number, size: number, more: Attributes): VNode =>
  svg("text", { x: WIDTH / 2, y, "text-anchor": "middle", "font-size": size, ...more }, text);

const floorButton = (label: string, intent: Intent, y: number, size: number): VNode => {
  const [width, height] = [11 * size, 2.6 * size];
  const face = { x: (WIDTH - width) / 2, y: y - height / 2, width, height, rx: size / 2 };
  return svg(
    "g",
    { cursor: "pointer" },
    [
      svg("rect", { ...face, fill: BUTTON_FACE, stroke: BUTTON_EDGE }),
      line(label, y + 0.35 * size, size, { "font-weight": 600, fill: INK }),
    ],
    { emit: { click: () => intent } },
  );
};

/** Running comes first: two goofballs added while paused share a spot, and destroy each other. */
export const emptyHint = (paused: boolean, scale: number): VNode => {
  const size = fontSizeAt(scale);
  const advice = paused ? "Run it, then add goofballs and robots." : "Add goofballs and robots.";
  return svg("g", {}, [
    line("The arena is empty", 200, 1.3 * size, { fill: INK }),
    line(advice, 200 + 1.8 * size, size, { fill: FAINT }),
    floorButton("Start a skirmish", { type: "amend", fields: SKIRMISH }, 200 + 4.6 * size, size),
  ]);
};

export const pausedHint = (scale: number): VNode =>
  line("Paused", HEIGHT - 24, fontSizeAt(scale), { fill: FAINT });
