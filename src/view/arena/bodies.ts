/** Each type's look. A shape or a glyph tells them apart, as well as the colour. */
import { TYPE_TABLE, type EntityType } from "../../model/arena/entity-types.js";
import { headingOf, isFixture, type Entity } from "../../model/arena/entity.js";
import { short, svg, type VNode } from "../h.js";
import { colour, type Colour } from "../palette.js";

/** A frozen body looks the same whatever its type, but for its outline. */
export type Look = EntityType | "frozen";

export const HUES: Readonly<Record<Look, Colour>> = {
  player: "blue",
  robot: "orange",
  superBot: "red",
  homeBase: "purple",
  rechargeStation: "green",
  obstacle: "stone",
  frozen: "teal",
};

export const lookOf = ({ type, frozen }: Pick<Entity, "type" | "frozen">): Look =>
  frozen ? "frozen" : type;

/** Glyphs are drawn for a radius of 10, facing +x. */
const GLYPH_RADIUS = 10;

const GLYPHS: Readonly<Record<Look, string>> = {
  player: "M7 0L-4.5 5.2L-2 0L-4.5-5.2Z",
  robot:
    "M2-3.4a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0M2 3.4a2.1 2.1 0 1 0 4.2 0a2.1 2.1 0 1 0-4.2 0",
  superBot: "M8 0L2.3 1.9L2.3 7L-.9 2.8L-6 4.4L-3 0L-6-4.4L-.9-2.8L2.3-7L2.3-1.9Z",
  homeBase: "M0-6.2L6.4-.2H4.4V5H1.4V1.4H-1.4V5H-4.4V-.2H-6.4Z",
  rechargeStation: "M1.8-7L-4.2 1.2H-.6L-1.8 7L4.2-1.2H.6Z",
  obstacle: "",
  frozen: "M-6.2 0H6.2M-3.1-5.4L3.1 5.4M-3.1 5.4L3.1-5.4",
};

/** A body of radius 10 at the origin. */
export const figure = (type: EntityType, frozen = false): VNode[] => {
  const look = lookOf({ type, frozen });
  if (frozen) {
    const ice = { stroke: colour(HUES.frozen), "stroke-linecap": "round", "stroke-width": 1.6 };
    const rim = type === "player" ? { stroke: colour(HUES.player) } : {};
    return [
      svg("circle", { r: 9.2, fill: colour("paper"), ...ice, ...rim }),
      svg("path", { d: GLYPHS.frozen, ...ice }),
    ];
  }
  return [
    svg("circle", { r: GLYPH_RADIUS, fill: colour(HUES[look]) }),
    svg("path", { d: GLYPHS[look], fill: colour("paper") }),
  ];
};

export type Drawn = Pick<Entity, "type" | "x" | "y" | "radius" | "hx" | "hy" | "frozen">;

export const body = (self: Drawn, key: number): VNode => {
  const isUpright = isFixture(self) || TYPE_TABLE[self.type].motion === "wandering";
  const angle = isUpright ? 0 : Math.round(headingOf(self));
  const place = `translate(${short(self.x)} ${short(self.y)})`;
  const transform = `${place} rotate(${angle}) scale(${self.radius / GLYPH_RADIUS})`;
  return svg("g", { transform }, figure(self.type, self.frozen), { key });
};
