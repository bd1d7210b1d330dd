import fc from "fast-check";
import {
  makeWorld,
  worldAfterKeyEvent,
  worldAfterMouseEvent,
  worldAfterTick,
} from "../../../src/goofballs.js";

export {
  makeDAGR as dagr,
  makeRoundGoofball as round,
  makeSAGR as sagr,
  makeStealthGoofball as stealth,
} from "../../../src/goofballs.js";

export const paused = (goofballs = [], robots = []) => makeWorld(goofballs, robots);
export const running = (goofballs = [], robots = []) => typed(paused(goofballs, robots), " ");

export const typed = (world, ...keys) => keys.reduce(worldAfterKeyEvent, world);

export const ticked = (world, count = 1) =>
  Array.from({ length: count }).reduce((next) => worldAfterTick(next), world);

export const pressed = (world, x, y) => worldAfterMouseEvent(world, x, y, "button-down");
export const dragged = (world, x, y) => worldAfterMouseEvent(world, x, y, "drag");
export const released = (world, x, y) => worldAfterMouseEvent(world, x, y, "button-up");

/** Whether each goofball is selected. */
export const selection = (world) => world.goofballs.map(({ grab }) => grab !== null);

/** Scenarios whose bodies all lie in one square, which may be tiny or straddle the arena's corner. */
export const crowds = (most) =>
  fc
    .tuple(fc.constantFrom(-30, 5, 300), fc.constantFrom(3, 30, 120, 600))
    .chain(([corner, side]) => {
      const place = fc.noBias(fc.integer({ min: corner, max: corner + side }));
      const speed = fc.integer({ min: -12, max: 12 });
      const motion = { x: place, y: place, vx: speed, vy: speed };
      const some = (kind) =>
        fc.array(fc.record({ ...motion, [kind]: fc.boolean() }, { noNullPrototype: true }), {
          maxLength: most,
          size: "max",
        });
      return fc.record({
        goofballs: some("stealthy"),
        robots: some("smart"),
        paused: fc.boolean(),
      });
    });
