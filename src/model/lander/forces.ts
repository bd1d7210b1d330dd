/** The two scenario fields that the course's program takes as flags. */
import * as c from "../codec.js";
import { field } from "../fields.js";

export const gravity = field("Gravity", c.number(0, 20), 9.8, { unit: "px/s²", tried: [0, 20] });

export const thrust = field("Thrust", c.number(-20, 0), -20, {
  unit: "px/s²",
  help: "Negative, as it works against gravity.",
  tried: [-20, 0],
});
