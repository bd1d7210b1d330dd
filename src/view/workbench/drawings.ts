/** What controllers drew for the tick on show. */
import type { Drawing } from "../../model/drawing.js";
import type { Point } from "../../model/maths.js";
import type { Model } from "../../model/workbench/model.js";
import { notesAt } from "../../model/workbench/notes.js";
import { svg } from "../h.js";
import type { View } from "./nodes.js";
import { colour } from "../palette.js";

/** A name or a hex code. Anything else, such as `url(…)`, could make the browser fetch something. */
const PLAIN_COLOUR = /^(#[\da-f]{3,8}|[a-z]+)$/i;

const shape = (drawing: Drawing, place: (point: Point) => Point, scale: number): View => {
  const hue =
    drawing.colour && PLAIN_COLOUR.test(drawing.colour) ? drawing.colour : colour("purple");
  const pen = { fill: "none", stroke: hue, "stroke-width": 2 / scale, "pointer-events": "none" };
  const { x, y } = place(drawing);
  switch (drawing.type) {
    case "line": {
      const to = place({ x: drawing.toX, y: drawing.toY });
      return svg("line", { x1: x, y1: y, x2: to.x, y2: to.y, ...pen });
    }
    case "circle":
      return svg("circle", { cx: x, cy: y, r: drawing.radius, ...pen });
    case "text":
      return svg("text", { x, y, fill: hue, "font-size": 13 / scale }, drawing.text);
  }
};

export const drawings = ({ run, timeline: { cursor } }: Model, scale: number): View[] => {
  const place = (point: Point): Point => run.simulation.project?.(cursor.world, point) ?? point;
  return notesAt(run, cursor.tick).flatMap((notes) =>
    notes.drawings.map((drawing) => shape(drawing, place, scale)),
  );
};
