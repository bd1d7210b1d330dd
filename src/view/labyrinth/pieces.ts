/** What belongs to a player. Each piece has the player's number as well as its colour. */
import { short, svg, type VNode } from "../h.js";
import { legibleSize } from "../legibility.js";
import { colour, type Colour } from "../palette.js";

interface Paint {
  readonly fill: string;
  /** What stands out on the fill. */
  readonly ink: string;
}

const THEMED: readonly Colour[] = ["blue", "red", "green", "yellow", "purple", "orange"];
const HEX: Readonly<Record<string, string>> = { pink: "F58BC0", white: "FFFFFF", black: "000000" };

const paintOf = (color: string): Paint => {
  const themed = THEMED.find((name) => name === color);
  if (themed) return { fill: colour(themed), ink: colour("paper") };
  const hex = HEX[color] ?? color.replaceAll("|", "0");
  const [red, green, blue] = [0, 2, 4].map((at) => parseInt(hex.slice(at, at + 2), 16));
  return { fill: `#${hex}`, ink: 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "#000" : "#fff" };
};

const AVATAR_FONT_SIZE = 26;
/** Any larger, and pieces would hide the corridors. */
const MAX_GROWTH = 1.5;
const MAX_FONT_SIZE = 50;

/** How much larger pieces are drawn on a small screen. */
export const growthAt = (scale: number): number =>
  short(Math.min(MAX_GROWTH, legibleSize(AVATAR_FONT_SIZE, scale) / AVATAR_FONT_SIZE));

/** A number that outgrows its piece stays readable, since it has a rim of the piece's colour. */
const piece =
  (outline: string, fontSize: number, middle: number) =>
  (color: string, seat: number, scale = 1): VNode[] => {
    const { fill, ink } = paintOf(color);
    const growth = growthAt(scale);
    const size = short(Math.min(MAX_FONT_SIZE, legibleSize(fontSize, scale)));
    const edge = { d: outline, transform: `scale(${growth})`, "stroke-linejoin": "round" };
    const y = short(middle * growth + 0.35 * size);
    const label = { y, "font-size": size, "font-weight": 700, "text-anchor": "middle", fill: ink };
    const rim = { stroke: fill, "stroke-width": short(size / 5), "paint-order": "stroke" };
    return [
      svg("path", { ...edge, fill: "none", stroke: colour("paper"), "stroke-width": 6 }),
      svg("path", { ...edge, fill, stroke: colour("ink"), "stroke-width": 1.5 }),
      svg("text", { ...label, ...rim, "stroke-linejoin": "round" }, String(seat + 1)),
    ];
  };

export const AVATAR_RADIUS = 22;

export const avatar = piece("M0-22a22 22 0 1 0 .01 0Z", AVATAR_FONT_SIZE, 0);
export const house = piece("M0-19 19-2h-4v18h-30v-18h-4Z", 19, 4);
export const star = piece("M0-21 7-10 20-7 11 4 13 17 0 12-13 17-11 4-20-7-7-10Z", 16, 0);

/** The dotted line of a walk. */
export const footsteps = (color: string, points: string): VNode =>
  svg("polyline", {
    points,
    fill: "none",
    stroke: paintOf(color).fill,
    "stroke-width": 9,
    "stroke-linecap": "round",
    "stroke-dasharray": "0 20",
  });
