import type { Wall } from "../../model/arena/scenario.js";
import { short, svg, type VNode } from "../h.js";
import { colour, type Colour } from "../palette.js";

/** All the walls as one path. Its round caps make a wall of no length a dot. */
export const wallsPath = (walls: readonly Wall[], width: number, hue: Colour = "ink"): VNode =>
  svg("path", {
    d: walls
      .map(({ x, y, toX, toY }) => `M${short(x)} ${short(y)}L${short(toX)} ${short(toY)}`)
      .join(""),
    fill: "none",
    stroke: colour(hue),
    "stroke-width": short(width),
    "stroke-linecap": "round",
  });

/** For the legend and the editor's button. */
export const wallFigure = (): VNode[] => [wallsPath([{ x: -7, y: 7, toX: 7, toY: -7 }], 3)];
