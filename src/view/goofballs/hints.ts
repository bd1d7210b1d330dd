/** Words on the floor. It is white in both themes, so their colours are fixed too. */
import { HEIGHT, WIDTH } from "../../model/goofballs/world.js";
import { svg, type VNode } from "../h.js";

const INK = "#1b2130";
const FAINT = "#586074";
const KEY_FACE = "#f1f3f7";
const KEY_EDGE = "#aab1c0";

/** Space leads: two goofballs added while paused share a spot, and destroy each other. */
const firstKeys = (paused: boolean): readonly (readonly [string, string])[] => [
  ["Space", paused ? "first, to set things moving" : "pauses the goofballs"],
  ["N", "adds a goofball"],
  ["S", "launches a smart robot"],
  ["R", "launches a dumb robot"],
];

const keyLine = (key: string, meaning: string, y: number): VNode => {
  const width = 30 + 14 * key.length;
  const face = { x: -width, y: -30, width, height: 44, rx: 8, fill: KEY_FACE, stroke: KEY_EDGE };
  return svg("g", { transform: `translate(${WIDTH / 2 - 85} ${y})` }, [
    svg("rect", face),
    svg("text", { x: -width / 2, "text-anchor": "middle", "font-weight": 600, fill: INK }, key),
    svg("text", { x: 18, fill: FAINT }, meaning),
  ]);
};

export const emptyHint = (paused: boolean): VNode =>
  svg("g", { "font-size": 24 }, [
    svg(
      "text",
      { x: WIDTH / 2, y: 185, "text-anchor": "middle", "font-size": 32, fill: INK },
      "The arena is empty",
    ),
    ...firstKeys(paused).map(([key, meaning], index) => keyLine(key, meaning, 255 + 58 * index)),
  ]);

export const pausedHint = (): VNode =>
  svg(
    "text",
    { x: WIDTH / 2, y: HEIGHT - 24, "text-anchor": "middle", "font-size": 24, fill: FAINT },
    "The goofballs are paused: press Space to run them",
  );
