import { expect, it } from "vitest";
import { framesOf, stretchOf, usualClip } from "../../../src/model/workbench/clip.js";

const modelAt = (tick) => ({
  setup: { tickRate: 60 },
  run: { history: { head: { tick: 5000 } } },
  timeline: { cursor: { tick } },
});

it.each([
  [0, "0", "600"],
  [200, "0", "200"],
  [5000, "4400", "5000"],
])("at tick %i, offers the ticks from %s to %s", (tick, from, to) => {
  expect(usualClip(modelAt(tick))).toMatchObject({ from, to });
});

it.each([
  [" 1,200 ", "3000", { right: { from: 1200, to: 3000 } }],
  ["0", "1801", { left: { message: "A clip can last at most 30 seconds, which is 1,800 ticks." } }],
  ["9", "9", { left: { message: "The last tick must come after the first." } }],
  ...["", "x", "-1", "1.5", "1,5", "5001"].map((from) => [
    from,
    "20",
    { left: { message: "Each tick must be a whole number from 0 to 5,000." } },
  ]),
])("reads from %j to %j", (from, to, expected) => {
  expect(stretchOf(modelAt(0), { from, to })).toMatchObject(expected);
});

it.each([1.5, 15, 20, 30, 60, 144, 1000])("keeps to real time at %d ticks a second", (rate) => {
  const frames = framesOf({ from: 7, to: 7 + 10 * rate }, rate);
  const moving = frames.slice(0, -1).reduce((sum, { delayMs }) => sum + delayMs, 0);
  expect(Math.abs(moving - 10_000)).toBeLessThanOrEqual(20);
  expect([frames[0].tick, frames.at(-1).tick]).toEqual([7, 7 + 10 * rate]);
  expect(frames.length).toBeLessThanOrEqual(401);
});
