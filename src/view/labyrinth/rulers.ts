/** The numbers of the rows and columns, as the buttons and the course's formats count them. */
import { sizeOf } from "../../model/labyrinth/board.js";
import type { World } from "../../model/labyrinth/world.js";
import { short, svg, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";
import { frameOf, gutterOf, TILE } from "./geometry.js";

/** The room that a number needs along its ruler, in ems. */
const PITCH = 1.4;

export const rulers = (world: World, scale: number): VNode => {
  const { rows, columns } = sizeOf(world.board);
  const [frame, gutter] = [frameOf(world), gutterOf(world)];
  const size = Math.min(gutter, legibleSize(28, scale));
  // Where not all fit, the numbers that stay are those of lines that slide.
  const every = PITCH * size <= TILE ? 1 : 2 * Math.ceil((PITCH * size) / (2 * TILE));
  const indices = (count: number): number[] =>
    Array.from({ length: Math.ceil(count / every) }, (_, index) => index * every);
  const number = (index: number, x: number, y: number): VNode =>
    svg("text", { x: short(x), y: short(y + 0.35 * size) }, String(index));
  return svg("g", { "font-size": short(size), "text-anchor": "middle", fill: colour("muted") }, [
    ...indices(rows).map((row) => number(row, frame.x - 0.7 * size, row * TILE)),
    ...indices(columns).map((column) => number(column, column * TILE, frame.y - 0.6 * size)),
  ]);
};
