import * as c from "./codec.js";

const colour = { colour: c.string };
const at = { x: c.number(), y: c.number() };

/** Something that a controller draws on the scene, in World coordinates. */
export const Drawing = c.union(
  c.struct({ type: c.choice("line"), ...at, toX: c.number(), toY: c.number() }, colour),
  c.struct({ type: c.choice("circle"), ...at, radius: c.number(0) }, colour),
  c.struct({ type: c.choice("text"), ...at, text: c.string }, colour),
);
export type Drawing = c.TypeOf<typeof Drawing>;
