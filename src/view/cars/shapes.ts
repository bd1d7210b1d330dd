/** The parts of the scene. Each is drawn round the origin, pointing along +x. */
import type { Constants } from "../../model/cars/scenario.js";
import { isParked, type Car } from "../../model/cars/world.js";
import { svg, type Attributes, type VNode } from "../h.js";
import { colour, type Colour } from "../palette.js";

/** One for each car of the default game. Green comes last, since the squares have it too. */
const PAINTS: readonly Colour[] = [
  "blue",
  "orange",
  "purple",
  "teal",
  "red",
  "yellow",
  "ink",
  "green",
];

export const paintOf = (seat: number): string => colour(PAINTS[seat % PAINTS.length]);

type Size = Pick<Constants, "carLength" | "carWidth" | "squareSize">;

const box = (width: number, height: number, style: Attributes): VNode =>
  svg("rect", { x: -width / 2, y: -height / 2, width, height, ...style });

type Look = "driving" | "parked" | "out";

export const lookOf = (car: Car): Look => {
  if (isParked(car)) return "parked";
  return car.fault === null ? "driving" : "out";
};

/** What is drawn on a car: a parked one is solid, so its marks are pale. */
export const markColour = (look: Look): string => colour(look === "parked" ? "paper" : "ink");

/** The rectangle that collides, the dot that is the car's position, and a line to its nose. */
export const carShape = ({ carLength, carWidth }: Size, paint: string, look: Look): VNode[] => {
  const body = look === "out" ? colour("stone") : paint;
  const mark = markColour(look);
  return [
    box(carLength, carWidth, {
      rx: 2,
      fill: body,
      "fill-opacity": look === "parked" ? 1 : 0.28,
      stroke: body,
      "stroke-width": 2,
      "stroke-dasharray": look === "out" ? "4 3" : "none",
    }),
    svg("line", { x2: carLength / 2, stroke: mark, "stroke-width": 1.5 }),
    svg("circle", { r: 2.5, fill: mark }),
  ];
};

export const outlineShape = ({ carLength, carWidth }: Size): VNode[] => [
  box(carLength, carWidth, { fill: "none", stroke: colour("ink"), "stroke-width": 1.25 }),
];

/** Two painted lines, which may be driven over, and the green square between them. */
export const spotShape = ({ carLength, carWidth, squareSize }: Size, isOpen: boolean): VNode[] => {
  const along = 0.7 * carLength;
  const across = 0.8 * carWidth;
  return [
    svg("path", {
      d: `M${-along} ${-across}H${along}M${-along} ${across}H${along}`,
      stroke: colour(isOpen ? "ink" : "stone"),
      "stroke-width": 2,
      "stroke-linecap": "round",
    }),
    box(squareSize, squareSize, { fill: colour(isOpen ? "green" : "stone") }),
  ];
};

export const slotShape = ({ carLength, carWidth }: Size): VNode[] => [
  box(1.3 * carLength, 1.35 * carWidth, { rx: 4, fill: colour("line"), opacity: 0.7 }),
];

export const crashShape = (radius: number): VNode[] => [
  svg("path", {
    d: `M${-radius} ${-radius}L${radius} ${radius}M${-radius} ${radius}L${radius} ${-radius}`,
    stroke: colour("red"),
    "stroke-width": 3.5,
    "stroke-linecap": "round",
  }),
];

/** Bold text, centred on a point. */
export const label = (text: string, size: number, style: Attributes): VNode =>
  svg(
    "text",
    { "font-size": size, "font-weight": 700, "text-anchor": "middle", dy: "0.35em", ...style },
    text,
  );
