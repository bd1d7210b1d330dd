/** The colours of a sketch's shapes. */
import cssColours from "color-name";
import { mistake } from "../../model/mistake.js";
import { nearestName, quoted } from "../../model/words.js";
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

const NAMES = [...Object.keys(cssColours), "transparent", "none"];

/** Anything else, such as `url(…)`, could make the browser fetch something. */
const CSS_NOTATION =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|(rgba?|hsla?|oklch)\([\w\s.,%/+-]*\)|var\(--\w+\))$/;

export const paintFor = (paint: Paint = "ink"): string => {
  const name = typeof paint === "string" ? paint.trim().toLowerCase() : "";
  const themed = isColour(name) ? name : NEUTRALS.get(name);
  if (themed !== undefined) return colour(themed);
  if (NAMES.includes(name) || CSS_NOTATION.test(name)) return name;
  const meant = name && nearestName(name, NAMES);
  const advice = meant ? `did you mean "${meant}"?` : 'try "red" or "#ff8800"';
  throw mistake(`${quoted(paint)} is not a colour; ${advice}`);
};
