import fc from "fast-check";
import { expect, it } from "vitest";
import { forNearPairsOfMovers } from "../../src/model/neighbour-list.js";
import { forNearPairs, makeDiscs } from "../../src/model/neighbours.js";

const pairsOf = (circles, gap, search = forNearPairs) => {
  const discs = makeDiscs(circles.length);
  circles.forEach(({ x, y, radius }, i) => {
    [discs.x[i], discs.y[i], discs.radius[i]] = [x, y, radius];
  });
  const found = [];
  search(discs, gap, (pairs, count) => {
    for (let k = 0; k < 2 * count; k += 2)
      found.push(Math.min(pairs[k], pairs[k + 1]) * 1000 + Math.max(pairs[k], pairs[k + 1]));
  });
  return found.sort((a, b) => a - b);
};

const everyPair = (circles, gap) =>
  circles.flatMap((a, i) =>
    circles.flatMap((b, j) =>
      i < j && Math.hypot(a.x - b.x, a.y - b.y) <= a.radius + b.radius + gap + 1e-6
        ? [i * 1000 + j]
        : [],
    ),
  );

const circlesWithin = (span) =>
  fc.array(
    fc.record({
      x: fc.noBias(fc.integer({ min: -span, max: span })),
      y: fc.noBias(fc.integer({ min: -span, max: span })),
      radius: fc.oneof(
        { arbitrary: fc.integer({ min: 0, max: 20 }), weight: 12 },
        { arbitrary: fc.integer({ min: 20, max: 200 }), weight: 3 },
        { arbitrary: fc.integer({ min: 200, max: 5000 }), weight: 1 },
      ),
    }),
    { maxLength: 300, size: "max" },
  );

it("finds each near pair once, whatever the sizes and the spread", () => {
  const scenes = fc.constantFrom(10, 300, 3000, 100_000).chain(circlesWithin);
  fc.assert(
    fc.property(scenes, fc.integer({ min: 0, max: 150 }), (circles, gap) => {
      expect(pairsOf(circles, gap).join()).toBe(everyPair(circles, gap).join());
    }),
  );
});

it("counts a pair at exactly the gap", () => {
  const row = Array.from({ length: 50 }, (_, i) => ({ x: 40 * i, y: 0, radius: 10 }));
  expect(pairsOf(row, 20)).toHaveLength(49);
  expect(pairsOf(row, 19.99)).toHaveLength(0);
});

it("finds the same pairs from memory, however the discs move, grow or are swapped", () => {
  const remembering = (discs, gap, visit) => forNearPairsOfMovers(discs, gap, 12, visit);
  const change = fc.record({
    step: fc.constantFrom(0, 1, 3, 5, 12, 40),
    growth: fc.constantFrom(0, 0, 0, 0, 30),
    gap: fc.constantFrom(20, 20, 20, 30, 60),
  });
  const scenes = fc.constantFrom(10, 600, 3000).chain(circlesWithin);
  fc.assert(
    fc.property(scenes, fc.array(change, { maxLength: 8 }), (first, changes) => {
      let circles = first;
      for (const { step, growth, gap } of changes) {
        circles = circles.map(({ x, y, radius }, i) => ({
          x: x + step * Math.cos(i),
          y: y + step * Math.sin(i),
          radius: radius + (i % 7 === 0 ? growth : 0),
        }));
        expect(pairsOf(circles, gap, remembering).join()).toBe(everyPair(circles, gap).join());
      }
    }),
    { numRuns: 40 },
  );
});
