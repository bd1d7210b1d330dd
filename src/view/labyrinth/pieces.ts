/** What belongs to a player. Each piece has the player's number as well as its colour. */
import { svg, type VNode } from "../h.js";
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

const piece =
  (outline: string, fontSize: number, baseline: number) =>
  (color: string, seat: number): VNode[] => {
    const { fill, ink } = paintOf(color);
    const edge = { d: outline, "stroke-linejoin": "round" };
    const label = { y: baseline, "font-size": fontSize, "font-weight": 700, fill: ink };
    return [
      svg("path", { ...edge, fill: "none", stroke: colour("paper"), "stroke-width": 6 }),
      svg("path", { ...edge, fill, stroke: colour("ink"), "stroke-width": 1.5 }),
      svg("text", { ...label, "text-anchor": "middle" }, String(seat + 1)),
    ];
  };

export const AVATAR_RADIUS = 22;

export const avatar = piece("M0-22a22 22 0 1 0 .01 0Z", 26, 9);
export const house = piece("M0-19 19-2h-4v18h-30v-18h-4Z", 19, 11);
export const star = piece("M0-21 7-10 20-7 11 4 13 17 0 12-13 17-11 4-20-7-7-10Z", 16, 6);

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
