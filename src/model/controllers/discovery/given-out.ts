import type { Role } from "../../seats.js";
import { LANGUAGES } from "../languages.js";
import { starterIn } from "../starters.js";

/** The starters that a role's students may have been given, and may hand in untouched. */
export const startersOf = (role: Role): string[] =>
  LANGUAGES.map((language) => starterIn(language, role));
