/** The shapes that a sketch draws with. x runs right and y down, from the top left corner. */
import { isObject } from "../../model/codec.js";
import type { Point } from "../../model/maths.js";
import { mistake } from "../../model/mistake.js";
import type { Picture } from "../../model/sketch/parts.js";
import { quoted } from "../../model/words.js";
import { pointList, short, svg, type VNode } from "../h.js";
import { paintFor, type Paint } from "./paint.js";

export type Shape = VNode<never>;

/** The values as attributes. One that is no number would silently leave the shape out. */
const numbers = <Name extends string>(
  shape: string,
  values: Readonly<Record<Name, number>>,
): Readonly<Record<Name, number>> => {
  const rounded: Record<Name, number> = { ...values };
  for (const name in values) {
    if (!Number.isFinite(values[name]))
      throw mistake(`${shape}'s ${name} must be a number, and is ${quoted(values[name])}`);
    rounded[name] = short(values[name]);
  }
  return rounded;
};

/** A disc round its centre. */
export const circle = (x: number, y: number, radius: number, colour?: Paint): Shape => {
  const at = numbers("circle", { x, y, radius });
  return svg("circle", { cx: at.x, cy: at.y, r: Math.max(0, at.radius), fill: paintFor(colour) });
};

/** A box from its top left corner. A negative size runs the other way. */
export const rectangle = (
  x: number,
  y: number,
  width: number,
  height: number,
  colour?: Paint,
): Shape => {
  const box = numbers("rectangle", { x, y, width, height });
  return svg("rect", {
    x: box.x + Math.min(0, box.width),
    y: box.y + Math.min(0, box.height),
    width: Math.abs(box.width),
    height: Math.abs(box.height),
    fill: paintFor(colour),
  });
};

export const line = (
  x1: number,
  y1: number,
  x2: number,
  y2: number,
  colour?: Paint,
  width = 2,
): Shape =>
  svg("line", {
    ...numbers("line", { x1, y1, x2, y2 }),
    stroke: paintFor(colour),
    "stroke-width": numbers("line", { width }).width,
    "stroke-linecap": "round",
  });

/** A filled shape through its corners, each as `[x, y]` or `{ x, y }`. */
export const polygon = (corners: readonly (Point | readonly number[])[], colour?: Paint): Shape => {
  if (!Array.isArray(corners))
    throw mistake(`polygon needs a list of corners, such as [[0, 0], [9, 0], [0, 9]]`);
  const points = corners.map((corner) =>
    numbers(
      "polygon",
      isObject(corner)
        ? { x: Number(corner.x), y: Number(corner.y) }
        : { x: corner[0], y: corner[1] },
    ),
  );
  return svg("polygon", { points: pointList(points), fill: paintFor(colour) });
};

/** Words round their centre. */
export const text = (
  x: number,
  y: number,
  words: string | number,
  colour?: Paint,
  size = 20,
): Shape => {
  if (words === undefined) throw mistake("text has nothing to say; it takes x, y and the words");
  if (/\b(undefined|NaN)\b/.test(String(words)))
    throw mistake(`text would say ${quoted(String(words))}`);
  const look = { fill: paintFor(colour), "font-size": numbers("text", { size }).size };
  const centred = { "text-anchor": "middle", "dominant-baseline": "central" };
  return svg("text", { ...numbers("text", { x, y }), ...look, ...centred }, String(words));
};

const isShape = (value: unknown): value is Shape =>
  isObject(value) && typeof value.sel === "string";

/** A picture's shapes in order. `0 && …` and `"" && …` draw nothing, as false does. */
const shapesIn = (picture: unknown): Shape[] => {
  if (Array.isArray(picture)) return picture.flatMap(shapesIn);
  if (isShape(picture)) return [picture];
  if (picture === undefined) throw mistake("expected a shape, found nothing; is a return missing?");
  if (picture) throw mistake(`expected a shape, such as circle(…), found ${quoted(picture)}`);
  return [];
};

/** Several shapes as one. */
export const group = (...pictures: readonly Picture[]): Shape => svg("g", {}, shapesIn(pictures));

/** The picture, shifted right and down. */
export const move = (picture: Picture, x: number, y: number): Shape => {
  const shapes = shapesIn(picture);
  const by = numbers("move", { x, y });
  return svg("g", { transform: `translate(${by.x} ${by.y})` }, shapes);
};

/** The picture, turned clockwise about a point. */
export const rotate = (picture: Picture, degrees: number, x = 0, y = 0): Shape => {
  const shapes = shapesIn(picture);
  const turn = numbers("rotate", { degrees, x, y });
  return svg("g", { transform: `rotate(${turn.degrees} ${turn.x} ${turn.y})` }, shapes);
};
