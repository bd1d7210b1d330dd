/** The live ranking beside the floor, large enough to read from the back of a room. */
import type { World } from "../../model/cars/world.js";
import type { Box } from "../../model/maths.js";
import { clipped } from "../../model/words.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { label, paintOf } from "./shapes.js";
import { standings, type Names, type Standing } from "./standings.js";

/** The board is laid out at this size, and then scaled to the floor's height. */
const HEIGHT = 600;
const COLUMN = 310;
const GAP = 12;
const HEADING = 52;
const MOST_ROWS = 24;
const TALLEST_ROW = 44;

const columnsOf = (world: World): number => Math.ceil(world.cars.length / MOST_ROWS);

export const boardBox = (world: World): Box => {
  const { width, height } = world.constants;
  const scale = height / HEIGHT;
  return { x: width + GAP * scale, y: 0, width: columnsOf(world) * COLUMN * scale, height };
};

const rowOf = ({ seat, place, name, status }: Standing, height: number): VNode[] => {
  const size = Math.min(21, 0.74 * height);
  const y = height / 2;
  const left = 46 + 1.8 * size;
  const room = COLUMN - left - (status === "" ? 12 : 18 + 0.48 * size * status.length);
  const plain = { y, "font-weight": 500 };
  return [
    label(place, size, { x: 22, y, fill: colour("ink") }),
    svg("rect", {
      x: 40,
      y: y - 0.6 * size,
      width: 1.6 * size,
      height: 1.2 * size,
      rx: 4,
      fill: paintOf(seat),
    }),
    label(String(seat), 0.85 * size, { x: 40 + 0.8 * size, y, fill: colour("paper") }),
    // Letters vary in width, so an inner viewport cuts off whatever the count lets through.
    svg("svg", { x: left, width: room, height }, [
      label(clipped(name, Math.floor(room / (0.56 * size))), size, {
        ...plain,
        fill: colour("ink"),
        "text-anchor": "start",
      }),
    ]),
    label(status, 0.8 * size, {
      ...plain,
      x: COLUMN - 12,
      fill: colour("muted"),
      "text-anchor": "end",
    }),
  ];
};

export const board = (world: World, names: Names): VNode => {
  const columns = columnsOf(world);
  const rows = Math.ceil(world.cars.length / columns);
  const pitch = Math.min(TALLEST_ROW, (HEIGHT - HEADING - GAP) / rows);
  const { x, height } = boardBox(world);
  return svg("g", { transform: `translate(${x}) scale(${height / HEIGHT})` }, [
    svg("rect", {
      width: columns * COLUMN,
      height: HEIGHT,
      rx: 8,
      fill: colour("paper"),
      stroke: colour("line"),
    }),
    label("Ranking", 22, { x: 14, y: 28, fill: colour("ink"), "text-anchor": "start" }),
    ...standings(world, names).map((standing, at) => {
      const top = short(HEADING + (at % rows) * pitch);
      const transform = `translate(${Math.floor(at / rows) * COLUMN} ${top})`;
      return svg("g", { transform }, rowOf(standing, pitch));
    }),
  ]);
};
