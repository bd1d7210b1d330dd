/** A sketch's picture on its floor, and its ending in words. */
import type { Box } from "../../model/maths.js";
import { mistake, mistakeIn } from "../../model/mistake.js";
import type { Verdict } from "../../model/presentation.js";
import type { Picture } from "../../model/sketch/parts.js";
import type { SketchWorld } from "../../model/sketch/world.js";
import { grouped } from "../../model/words.js";
import { svg } from "../h.js";
import { colour } from "../palette.js";
import { group, type Shape } from "./shapes.js";

/** What lies outside the box is cut off. `draw` is the user's function, to blame. */
export const scene = ({ width, height }: Box, picture: Picture, draw: unknown): Shape => {
  try {
    const floor = svg("rect", { width, height, fill: colour("ground") });
    return svg("g", {}, [floor, svg("svg", { width, height }, [group(picture)])]);
  } catch (thrown) {
    throw mistake(`from draw: ${mistakeIn(thrown).explanation}`, draw);
  }
};

export const verdict = ({ ending, tick }: SketchWorld): Verdict => ({
  title: ending || "The end",
  reason: `It stopped at tick ${grouped(tick)}.`,
  tone: "neutral",
});
