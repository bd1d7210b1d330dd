/** The pad that the built-in tasks ask for, and that a learner is shown. */
import { HEIGHT, WIDTH } from "./landscape.js";
import { widthOf, type Pad } from "./pads.js";

/** Where a ground has no pad, the window's bottom edge stands in for one. */
const NO_PAD: Pad = { left: 0, right: WIDTH, y: HEIGHT, multiplier: 1 };

/** Of equally wide pads, the first. */
export const widestPad = (pads: readonly Pad[]): Pad =>
  pads.reduce((best, pad) => (widthOf(pad) > widthOf(best) ? pad : best), pads[0] ?? NO_PAD);
