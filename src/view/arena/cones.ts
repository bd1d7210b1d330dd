/** The sensor overlay: each half of a robot's cone, cut off at what it reads. */
import { directionOf, headingOf, type Entity } from "../../model/arena/entity.js";
import { LEFT, NOTHING_NEAR, RIGHT } from "../../model/arena/geometry.js";
import { proximity, touchPoints } from "../../model/arena/sensors.js";
import type { World } from "../../model/arena/world.js";
import type { Point } from "../../model/maths.js";
import { short, svg, type VNode } from "../h.js";
import { colour } from "../palette.js";

const polar = (self: Entity, angle: number, distance: number): Point => {
  const { x, y } = directionOf(angle);
  return { x: short(self.x + x * distance), y: short(self.y + y * distance) };
};

const half = (world: World, self: Entity, side: number, scale: number): VNode => {
  const { fieldOfView, proximityRange } = world.settings;
  const reading = proximity(world, self, side === LEFT ? "left" : "right");
  const sees = reading !== NOTHING_NEAR;
  const reach = short(self.radius + (sees ? reading : proximityRange));
  const heading = headingOf(self);
  const from = polar(self, heading, reach);
  const to = polar(self, heading + (side * fieldOfView) / 2, reach);
  const arc = `A${reach} ${reach} 0 0 ${side === RIGHT ? 1 : 0} ${to.x} ${to.y}`;
  const hue = colour(sees ? "yellow" : "muted");
  const label = {
    ...polar(self, heading + (side * fieldOfView) / 3, reach + 12 / scale),
    fill: hue,
    "font-size": short(11 / scale),
  };
  return svg("g", {}, [
    svg("path", {
      d: `M${short(self.x)} ${short(self.y)}L${from.x} ${from.y}${arc}Z`,
      fill: hue,
      "fill-opacity": sees ? 0.22 : 0.06,
      stroke: hue,
      "stroke-opacity": sees ? 0.8 : 0.3,
      "stroke-width": short(1 / scale),
    }),
    sees && svg("text", label, String(Math.round(reading))),
  ]);
};

export const cones = (world: World, owners: readonly Entity[], scale: number): VNode =>
  svg(
    "g",
    { "text-anchor": "middle", "dominant-baseline": "central", "font-weight": 600 },
    owners.map((self) =>
      svg(
        "g",
        {},
        [
          half(world, self, LEFT, scale),
          half(world, self, RIGHT, scale),
          ...touchPoints(world, self).map(({ x, y }) =>
            svg("circle", { cx: short(x), cy: short(y), r: 5, fill: colour("yellow") }),
          ),
        ],
        { key: self.id },
      ),
    ),
  );
