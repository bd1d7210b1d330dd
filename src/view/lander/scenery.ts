/** All that the ship flies among. */
import { HEIGHT, WIDTH, type Landscape } from "../../model/lander/landscape.js";
import { middleOf, widthOf, type Pad } from "../../model/lander/pads.js";
import type { Asteroid } from "../../model/lander/world.js";
import { cos, radians, sin } from "../../model/maths.js";
import { pointList, short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { WINDOW } from "./camera.js";

const stars = (first: number, count: number, size: number): VNode => {
  const dots = Array.from({ length: count }, (_, index) => {
    const n = first + index;
    return `M${(n * n * 37 + n * 211) % 641} ${(n * n * 91 + n * 53) % 439}h0`;
  });
  return svg("path", {
    d: dots.join(""),
    stroke: colour("stone"),
    "stroke-width": size,
    "stroke-linecap": "round",
  });
};

export const sky = (): VNode =>
  svg("g", {}, [
    svg("rect", { ...WINDOW, fill: colour("ground") }),
    stars(1, 80, 1.2),
    stars(81, 20, 2.2),
    svg("g", { transform: "translate(540 84) rotate(-25)", fill: colour("blue") }, [
      svg("circle", { r: 24, opacity: 0.1 }),
      svg("path", { d: "M0-24a24 24 0 0 1 0 48a13 24 0 0 0 0-48", opacity: 0.4 }),
    ]),
  ]);

/** Ground that runs from side to side is solid below. Any other is a bare line, with no inside. */
export const ground = (landscape: Landscape): VNode => {
  const points = landscape.map(([x, y]) => ({ x, y }));
  const [first, last] = [points[0], points[points.length - 1]];
  const isSolid = Math.min(first.x, last.x) <= 0 && Math.max(first.x, last.x) >= WIDTH;
  const floor = [last, first].map(({ x, y }) => ({ x, y: Math.max(y, HEIGHT) }));
  return svg("g", {}, [
    isSolid && svg("polygon", { points: pointList([...points, ...floor]), fill: colour("line") }),
    svg("polyline", {
      points: pointList(points),
      fill: "none",
      stroke: colour("muted"),
      "stroke-width": 1.5,
      "stroke-linejoin": "round",
    }),
  ]);
};

/** A slab on two posts, whose top is the ground's own line. With a `labelSize`, its worth is under it. */
export const pad = (shown: Pad, labelSize: number | null): VNode =>
  svg("g", { fill: colour("green") }, [
    svg("path", {
      d: `M${shown.left} ${shown.y - 0.75}h${widthOf(shown)}v3.5h-2v3h-3v-3H${shown.left + 5}v3h-3v-3h-2z`,
    }),
    labelSize !== null &&
      svg(
        "text",
        {
          x: middleOf(shown),
          y: short(Math.min(HEIGHT - 2, shown.y + 8 + 0.8 * labelSize)),
          fill: colour("ink"),
          "font-size": short(labelSize),
          "font-weight": 700,
          "text-anchor": "middle",
        },
        `×${shown.multiplier}`,
      ),
  ]);

const CORNERS = 9;

/** Its id gives it a shape of its own, and it rolls as it travels. */
export const asteroid = ({ id, x, y, radius }: Asteroid): VNode => {
  const outline = Array.from({ length: CORNERS }, (_, corner) => {
    const reach = radius * (0.92 + ((id * 3 + corner * corner * 5) % 7) / 30);
    const bearing = radians((corner * 360) / CORNERS);
    return { x: reach * cos(bearing), y: reach * sin(bearing) };
  });
  const crater = (cx: number, cy: number, r: number): VNode =>
    svg("circle", { cx: short(cx * radius), cy: short(cy * radius), r: short(r * radius) });
  return svg(
    "g",
    {
      transform: `translate(${short(x)} ${short(y)}) rotate(${short(x * 2)})`,
      fill: colour("stone"),
      stroke: colour("muted"),
    },
    [
      svg("polygon", { points: pointList(outline), "stroke-linejoin": "round" }),
      crater(-0.3, -0.25, 0.25),
      crater(0.35, 0.3, 0.15),
    ],
    { key: id },
  );
};
