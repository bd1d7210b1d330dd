import { GEMS, type Treasure } from "../../model/labyrinth/gems.js";
import {
  EAST,
  NORTH,
  OPEN_SIDES,
  SOUTH,
  WEST,
  type Connector,
} from "../../model/labyrinth/tiles.js";
import type { Box } from "../../model/maths.js";
import { svg, type VNode } from "../h.js";
import { colour, type Colour } from "../palette.js";

const CORRIDOR = 36;

const MOUTHS = [
  [NORTH, "0 -50"],
  [WEST, "-50 0"],
  [SOUTH, "0 50"],
  [EAST, "50 0"],
] as const;

/** A corridor with two mouths bends smoothly. One with more is a junction of straight arms. */
const corridorOf = (connector: Connector): string => {
  const mouths = MOUTHS.filter(([side]) => OPEN_SIDES[connector] & side).map(([, at]) => at);
  return mouths.length === 2
    ? `M${mouths[0]}L0 0L${mouths[1]}`
    : mouths.map((mouth) => `M0 0L${mouth}`).join("");
};

const HUES: readonly Colour[] = ["red", "muted", "yellow", "purple", "green", "orange", "blue"];
const CUTS = [
  "M0-9 8 0 0 9-8 0Z",
  "M-4-7h8l5 6-9 10-9-10Z",
  "M0-8 8 7H-8Z",
  "M-4-7h8l4 7-4 7h-8l-4-7Z",
  "M-3-8h6l3 3v10l-3 3h-6l-3-3v-10Z",
  "M0-9q7 8 7 11a7 7 0 0 1-14 0q0-3 7-11Z",
  "M0-7a7 7 0 1 0 .01 0Z",
  "M0-8 8-2 5 7H-5L-8-2Z",
];

/** A gem's cut and colour come from its place in the list; its tile's tooltip has its name. */
const gem = (name: string, offset: number): VNode => {
  const index = GEMS.indexOf(name);
  return svg("path", {
    d: CUTS[index % CUTS.length],
    transform: `translate(${offset} ${offset}) scale(0.9)`,
    fill: colour(HUES[index % HUES.length]),
    stroke: colour("paper"),
    "stroke-width": 1.5,
    "stroke-linejoin": "round",
  });
};

/** A tile about the origin. Those that never slide are deeper in colour, and are riveted down. */
export const tile = (connector: Connector, [first, second]: Treasure, fixed = false): VNode[] => {
  const path = { d: corridorOf(connector), fill: "none", "stroke-linejoin": "round" };
  return [
    svg("title", {}, `${first} and ${second}`),
    svg("rect", {
      x: -48.5,
      y: -48.5,
      width: 97,
      height: 97,
      rx: 9,
      fill: colour("teal"),
      "fill-opacity": fixed ? 0.52 : 0.28,
    }),
    svg("path", { ...path, stroke: colour("teal"), "stroke-width": CORRIDOR + 6 }),
    svg("path", { ...path, stroke: colour("paper"), "stroke-width": CORRIDOR }),
    gem(first, -34),
    gem(second, 34),
    ...(fixed
      ? [34, -34].map((x) => svg("circle", { cx: x, cy: -x, r: 3.5, fill: colour("paper") }))
      : []),
  ];
};

/** What tiles lie on. */
export const plate = (box: Box): VNode =>
  svg("rect", {
    ...box,
    rx: 26,
    fill: colour("ground"),
    stroke: colour("line"),
    "stroke-width": 2,
  });
