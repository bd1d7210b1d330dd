/** The live ranking beside the floor, large enough to read from the back of a room. */
import type { World } from "../../model/cars/world.js";
import { clamp, type Box } from "../../model/maths.js";
import { clipped } from "../../model/words.js";
import { short, svg, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour } from "../palette.js";
import { label, paintOf } from "./shapes.js";
import { standings, type Names, type Standing } from "./standings.js";

/** The board is laid out at this size, and then scaled to the floor's height. */
const HEIGHT = 600;
const COLUMN = 310;
const GAP = 12;
const MOST_ROWS = 24;
const TALLEST_ROW = 44;
const LARGEST_TYPE = 21;
/** As shares of the type's size: the least height of a row, and the width of a letter. */
const LEADING = 1.35;
const LETTER = 0.56;
/** A status gives way to a name that would have fewer letters than this. */
const FEWEST_LETTERS = 6;

const columnsOf = (world: World): number => Math.ceil(world.cars.length / MOST_ROWS);

export const boardBox = (world: World): Box => {
  const { width, height } = world.constants;
  const scale = height / HEIGHT;
  return { x: width + GAP * scale, y: 0, width: columnsOf(world) * COLUMN * scale, height };
};

/** The size of a row's type and its height, and the pixels to a unit of the board. */
interface RowMeasures {
  readonly size: number;
  readonly pitch: number;
  readonly scale: number;
}

const rowOf = (standing: Standing, { size, pitch, scale }: RowMeasures): (VNode | false)[] => {
  const { seat, place, name, status } = standing;
  const y = short(pitch / 2);
  const small = short(legibleSize(0.8 * size, scale));
  const chip = { x: short(12 + 1.2 * size), width: short(1.5 * size) };
  const left = short(chip.x + chip.width + 10);
  const fullRoom = Math.max(0, COLUMN - left - 6);
  const statusWidth = 12 + 0.6 * small * status.length;
  const hasStatus = status !== "" && fullRoom - statusWidth >= FEWEST_LETTERS * LETTER * size;
  const room = short(hasStatus ? fullRoom - statusWidth : fullRoom);
  const letters = Math.floor(room / (LETTER * size));
  const plain = { y, "font-weight": 500 };
  return [
    label(place, size, { x: short(8 + 0.6 * size), y, fill: colour("ink") }),
    svg("rect", {
      ...chip,
      y: short(y - 0.6 * size),
      height: short(1.2 * size),
      rx: 4,
      fill: paintOf(seat),
    }),
    label(String(seat), small, { x: short(chip.x + chip.width / 2), y, fill: colour("paper") }),
    // Letters vary in width, so an inner viewport cuts off whatever the count lets through.
    letters > 1 &&
      svg("svg", { x: left, width: room, height: short(pitch) }, [
        label(clipped(name, letters), size, {
          ...plain,
          fill: colour("ink"),
          "text-anchor": "start",
        }),
      ]),
    hasStatus &&
      label(status, small, {
        ...plain,
        x: COLUMN - 12,
        fill: colour("muted"),
        "text-anchor": "end",
      }),
  ];
};

/** On a small screen the type stays legible, and the board lists only the leaders that then fit. */
export const board = (world: World, names: Names, cameraScale: number): VNode => {
  const { x, height } = boardBox(world);
  const scale = (cameraScale * height) / HEIGHT;
  const columns = columnsOf(world);
  const titleSize = short(legibleSize(22, scale));
  const heading = titleSize + 30;
  const space = HEIGHT - heading - GAP;
  const wanted = Math.ceil(world.cars.length / columns);
  const evenPitch = Math.min(TALLEST_ROW, space / wanted);
  const size = short(legibleSize(Math.min(LARGEST_TYPE, evenPitch / LEADING), scale));
  const pitch = Math.max(evenPitch, LEADING * size);
  const rows = clamp(Math.floor(space / pitch + 0.1), 1, wanted);

  const all = standings(world, names);
  const listed = all.length > rows * columns ? all.slice(0, rows * columns - 1) : all;
  const more = label(`+${all.length - listed.length} more`, size, {
    x: 14,
    y: short(pitch / 2),
    fill: colour("muted"),
    "font-weight": 500,
    "text-anchor": "start",
  });
  const lines = listed.map((standing) => rowOf(standing, { size, pitch, scale }));
  return svg("g", { transform: `translate(${x}) scale(${height / HEIGHT})` }, [
    svg("rect", {
      width: columns * COLUMN,
      height: HEIGHT,
      rx: 8,
      fill: colour("paper"),
      stroke: colour("line"),
    }),
    label("Ranking", titleSize, {
      x: 14,
      y: short(heading / 2 + 2),
      fill: colour("ink"),
      "text-anchor": "start",
    }),
    ...(listed === all ? lines : [...lines, [more]]).map((line, at) => {
      const top = short(heading + (at % rows) * pitch);
      return svg("g", { transform: `translate(${Math.floor(at / rows) * COLUMN} ${top})` }, line);
    }),
  ]);
};
