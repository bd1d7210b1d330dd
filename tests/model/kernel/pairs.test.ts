import fc from "fast-check";
import { expect, it } from "vitest";
import { STRIDE } from "../../../src/model/kernel/discs.js";
import { finderOf, forNearPairs } from "../../../src/model/kernel/index.js";
import { listPairsIfFew, makePairList, siftPairs } from "../../../src/model/kernel/pair-list.js";

const pairsOf = (circles, gap, search = forNearPairs) => {
  const found = [];
  search(circles, gap, (a, b) => found.push(Math.min(a, b) * 1000 + Math.max(a, b)));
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
  const list = makePairList(300);
  const remembering = (circles, gap, visit) => {
    const discs = { count: circles.length, numbers: new Float64Array(STRIDE * circles.length) };
    circles.forEach(({ x, y, radius }, i) => discs.numbers.set([x, y, radius], STRIDE * i));
    const isListed = listPairsIfFew(list, discs, gap, 12);
    expect(isListed).toBe(everyPair(circles, gap).length <= 64 * circles.length);
    if (!isListed) return forNearPairs(circles, gap, visit);
    const near = new Int32Array(list.end);
    const end = siftPairs(list, 0, discs, gap, near);
    for (let k = 0; k < end; k += 2) visit(near[k], near[k + 1]);
  };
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

it("leaves out discs that have no real place or size, and still finds the rest", () => {
  const row = Array.from({ length: 50 }, (_, i) => ({ x: 40 * i, y: 0, radius: 10 }));
  const unreal = [{ x: NaN }, { y: Infinity }, { radius: NaN }, { radius: -5 }].flatMap((flaw) =>
    row.map((disc) => ({ ...disc, ...flaw })),
  );
  expect(pairsOf([...row, ...unreal], 20)).toEqual(pairsOf(row, 20));
});

it("lets a visitor search again", () => {
  const row = Array.from({ length: 900 }, (_, i) => ({ x: 40 * i, y: 0, radius: 10 }));
  const nested = (circles, gap, visit) =>
    forNearPairs(circles, gap, (a, b) => {
      forNearPairs(row.slice(0, 30), 100, () => {});
      visit(a, b);
    });
  expect(pairsOf(row, 60, nested)).toEqual(pairsOf(row, 60));
});

it("finds the same discs near one, before and after the finder builds its tree", () => {
  const scenes = fc.constantFrom(10, 300, 3000, 100_000).chain(circlesWithin);
  fc.assert(
    fc.property(scenes, fc.nat(400), (circles, gap) => {
      const numbered = circles.map((circle, id) => ({ ...circle, id }));
      const find = finderOf(numbered);
      const ids = (discs) => discs.map(({ id }) => id).join();
      for (const a of numbered.slice(0, 60)) {
        const isNear = (b) =>
          Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2) - (a.radius + b.radius) <= gap;
        expect(ids(find(a, gap))).toBe(ids(numbered.filter(isNear)));
      }
    }),
    { numRuns: 40 },
  );
});

it("gives up on a crowd that is all in range, long before it has listed every pair", () => {
  const discs = { count: 4000, numbers: new Float64Array(STRIDE * 4000) };
  for (let i = 0; i < discs.count; i++)
    discs.numbers.set([50 * (i % 64), 50 * Math.floor(i / 64), 15], STRIDE * i);
  const list = makePairList(discs.count);
  expect(listPairsIfFew(list, discs, 10_000, 12)).toBe(false);
  expect(list.end / 2).toBeLessThan(70 * discs.count);
});
