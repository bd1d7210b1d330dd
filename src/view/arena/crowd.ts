/** Thousands of bodies, drawn as a few dozen paths in place of a group each. */
import type { Box } from "../../model/maths.js";
import { svg, type VNode } from "../h.js";
import { colour } from "../palette.js";
import { HUES, lookOf, type Drawn, type Look } from "./bodies.js";

/** Browsers draw many small paths faster than one that spans the screen. */
const TILES = 8;
/** Below this radius in pixels a square looks like a disc, and is much cheaper to draw. */
const SQUARE_BELOW = 3;

const LOOKS = Object.keys(HUES).filter((look): look is Look => look in HUES);

/** The paths are in whole pixels, or tenths for discs, since short numbers print and parse fast. */
export const crowd = (bodies: readonly Drawn[], visible: Box, scale: number): VNode => {
  const squares = Array<string>(LOOKS.length * TILES * TILES).fill("");
  const discs = Array<string>(LOOKS.length * TILES * TILES).fill("");
  const tileOf = (offset: number, span: number): number =>
    Math.max(0, Math.min(TILES - 1, Math.floor((offset / span) * TILES)));

  for (const self of bodies) {
    const [x, y, radius] = [self.x - visible.x, self.y - visible.y, self.radius * scale];
    const tile = tileOf(x, visible.width) + TILES * tileOf(y, visible.height);
    const slot = LOOKS.indexOf(lookOf(self)) * TILES * TILES + tile;
    if (radius < SQUARE_BELOW) {
      const side = Math.max(1, Math.round(1.8 * radius));
      const corner = `${Math.round(x * scale - side / 2)} ${Math.round(y * scale - side / 2)}`;
      squares[slot] += `M${corner}h${side}v${side}h-${side}z`;
    } else {
      const r = Math.round(10 * radius);
      const leftmost = `${Math.round(10 * x * scale) - r} ${Math.round(10 * y * scale)}`;
      discs[slot] += `M${leftmost}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0-${2 * r} 0`;
    }
  }

  const paths = (shapes: readonly string[]): (VNode | false)[] =>
    shapes.map((d, key) => {
      const look = LOOKS[Math.floor(key / (TILES * TILES))];
      return d !== "" && svg("path", { d, fill: colour(HUES[look]) }, [], { key });
    });
  return svg("g", { transform: `translate(${visible.x} ${visible.y}) scale(${1 / scale})` }, [
    svg("g", { "shape-rendering": "crispEdges" }, paths(squares)),
    svg("g", { transform: "scale(0.1)" }, paths(discs)),
  ]);
};
