import { colour, degrees, short, svg, widgets, type VNode } from "tickfold";
import { HEIGHT, RADIUS, WIDTH, WIRINGS, type Vehicle, type World } from "./model.js";

/** Shape as well as colour tells the wirings apart. Each points along +x. */
const LOOKS = {
  fear: { fill: colour("teal"), d: "M14 0L-12 11L-5 0L-12 -11Z" },
  aggression: { fill: colour("red"), d: "M14 0L-12 11V-11Z" },
  love: { fill: colour("purple"), d: "M-12 10H3A10 10 0 0 0 3 -10H-12Z" },
};

const vehicle = ({ x, y, heading, wiring }: Vehicle): VNode =>
  svg("path", {
    ...LOOKS[wiring],
    transform: `translate(${short(x)} ${short(y)}) rotate(${short(degrees(heading))})`,
  });

export const view = ({ vehicles, lamp, isLit }: World): VNode =>
  svg("g", {}, [
    svg("rect", { width: WIDTH, height: HEIGHT, fill: colour("ground") }),
    svg("circle", {
      cx: lamp.x,
      cy: lamp.y,
      r: RADIUS,
      fill: isLit ? colour("yellow") : "none",
      stroke: colour("yellow"),
    }),
    ...vehicles.map(vehicle),
  ]);

const MEANINGS = {
  fear: "speeds away from the light",
  aggression: "speeds into it",
  love: "turns to it and slows down",
};

export const panel = (): VNode[] => [
  widgets.legend(
    WIRINGS.map((name) => ({
      swatch: widgets.swatch([svg("path", LOOKS[name])], RADIUS),
      name,
      meaning: MEANINGS[name],
    })),
  ),
];
