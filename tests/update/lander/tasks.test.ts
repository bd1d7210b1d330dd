import { expect, it } from "vitest";
import { firstProgress, scoreOf } from "../../../src/model/task-progress.js";
import { tasks } from "../../../src/tasks.js";
import { after, flight, ground } from "./flights.js";

/** A narrow pad, and a wide one from 300 to 400. */
const landscape = ground(0, 300, 100, 400, 140, 400, 200, 300, 300, 400, 400, 400, 640, 300);

const scores = (ship, script = "") => {
  const world = after(flight({ landscape }, ship), script);
  return ["lander/approach", "lander/land"].map((name) => {
    const task = tasks.find(({ id }) => id === name);
    return scoreOf(task, firstProgress(task, world), world);
  });
};

it("gives full marks for a landing on the widest pad, and little for another", () => {
  expect(scores({ x: 390, y: 380, vy: 10 }, ".20")).toEqual([100, 100]);
  expect(scores({ x: 120, y: 380, vy: 10 }, ".20")).toEqual([expect.closeTo(12, 0), 20]);
  expect(scores({ x: 350, y: 380, vy: 40 }, ".20")).toEqual([expect.closeTo(44, -0.5), 0]);
});

it.each([
  ["nearer across", { x: 200 }],
  ["nearer down", { y: 200 }],
  ["slower", { vy: 70 }],
  ["more upright", { angle: 110 }],
])("rewards an approach that is %s, long before a landing", (_, better) => {
  const far = { x: 100, y: 100, vy: 90, angle: 130 };
  expect(scores({ ...far, ...better })[0]).toBeGreaterThan(scores(far)[0]);
});
