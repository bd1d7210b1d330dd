/** The colours of a sketch's shapes. */
import { distance } from "fastest-levenshtein";
import { mistake } from "../../model/mistake.js";
import { quoted } from "../../model/words.js";
import { colour, isColour, type Colour } from "../palette.js";

/** A name from the palette follows the theme. Any other CSS colour, such as "#f80", is as it is. */
export type Paint = Colour | "black" | "white" | "grey" | (string & {});

/** Black on a dark floor could not be seen, so these follow the theme too. */
const NEUTRALS = new Map<string, Colour>([
  ["black", "ink"],
  ["white", "paper"],
  ["grey", "stone"],
  ["gray", "stone"],
]);

const HUES = ["blue", "green", "yellow", "orange", "red", "purple", "black", "white"];

/** Anything else, such as `url(…)`, could make the browser fetch something. */
const CSS_COLOUR = /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|oklch)\([\w\s.,%/+-]*\)|var\(--\w+\))$/;

export const paintFor = (paint: Paint = "ink"): string => {
  const name = typeof paint === "string" ? paint.trim().toLowerCase() : "";
  const themed = isColour(name) ? name : NEUTRALS.get(name);
  if (themed !== undefined) return colour(themed);
  const meant = HUES.find((hue) => distance(name, hue) === 1);
  if (meant === undefined && CSS_COLOUR.test(name)) return name;
  const advice = meant ? `did you mean "${meant}"?` : 'try "red" or "#ff8800"';
  throw mistake(`${quoted(paint)} is not a colour; ${advice}`);
};
