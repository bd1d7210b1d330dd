import fc from "fast-check";
import { expect, it } from "vitest";
import { detector } from "../../../src/model/goofballs/detection.js";
import { crowds, paused, round } from "./worlds.js";

const byLookingAtAll = (goofballs, from) => {
  const distance = ({ x, y }) => (x - from.x) ** 2 + (y - from.y) ** 2;
  const detected = goofballs.filter((each) => !each.stealthy || distance(each) <= 2500);
  return detected.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
};

it("detects the goofball that looking at all of them does, ties included", () => {
  fc.assert(
    fc.property(crowds(120), (scenario) => {
      const { goofballs } = paused(scenario.goofballs);
      const detect = detector(goofballs);
      for (const from of [...scenario.robots, { x: -1e6, y: 1e6 }])
        expect(detect(from)).toBe(byLookingAtAll(goofballs, from));
    }),
  );
});

it("picks the oldest of a pile that cannot be split", () => {
  const { goofballs } = paused(Array(50).fill(round(100, 100, 0, 0)));
  expect(detector(goofballs)({ x: 0, y: 0 })).toBe(goofballs[0]);
});
