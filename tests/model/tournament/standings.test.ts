import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { digest } from "../../../src/model/digest.js";
import { groupStarts, problemIn } from "../../../src/model/tournament/standings.js";
import { clearT, criticalT, pairedT } from "../../../src/model/batch/statistics.js";
import { classOf, entry, planOf, standingsIf, unreadable } from "./plans.js";

it.each([
  [1, 12.706],
  [2, 4.303],
  [3, 3.182],
  [4, 2.776],
  [9, 2.262],
  [30, 2.042],
  [1000, 1.962],
])("has Student's t for %i degrees of freedom", (freedom, t) => {
  expect(criticalT(freedom)).toBeCloseTo(t, 3);
});

it("takes the interval over seeds, so that rotating the seats does not narrow it", () => {
  const plan = planOf([entry("a")], 3);
  const { rows, bySeat } = standingsIf(plan, (_, seed, seat) => ({ score: 10 * seed + seat }));
  // The seeds' means are 11, 21 and 31: a deviation of 10, so a margin of 4.303 × 10 / √3.
  expect(rows[0]).toMatchObject({ matches: 9, mean: 21, interval: { low: -3.84, high: 45.84 } });
  expect(rows[0].bySeed).toEqual([11, 21, 31]);
  expect(rows[0].worst.own.score).toBe(10);
  expect(bySeat).toEqual([20, 21, 22]);
});

it("gives no interval for one seed", () => {
  const plan = planOf([entry("a")], 2, { seeds: { first: 5, last: 5 } });
  expect(standingsIf(plan, () => ({ score: 1 })).rows[0].interval).toBeNull();
});

it("cancels a seat's advantage", () => {
  const plan = planOf(
    "abcde".split("").map((name) => entry(name)),
    3,
  );
  const { rows } = standingsIf(plan, (_name, _seed, seat) => ({ score: seat === 0 ? 100 : 0 }));
  expect(rows.map(({ rank, mean }) => [rank, mean])).toEqual(Array(5).fill([1, 33.33]));
});

it("ranks by mean, shares ranks in a tie, and puts what cannot be read last", () => {
  const scores = { b: -1, c: 5, d: 5, e: 7 };
  const plan = planOf(
    [unreadable("a", "no file"), ..."bcde".split("").map((name) => entry(name))],
    2,
  );
  const { rows } = standingsIf(plan, (name) => ({ score: scores[name] }));
  expect(rows.map((row) => `${row.entry.name} ${row.rank}`).join()).toBe("e 1,c 2,d 2,b 4,a null");
  expect(rows.map(problemIn)).toEqual(["", "", "", "", "no file"]);
});

it("tells faults apart, and keeps the first", () => {
  const reasons = ["timeout", "crash", "crash"];
  const [row] = standingsIf(planOf([entry("a")], 1), (_, seed) => ({
    score: 0,
    fault: { tick: 0, reason: reasons[seed - 1], line: seed },
  })).rows;
  expect(row.faults).toEqual({ crash: 2, timeout: 1, memory: 0, illegal: 0 });
  expect(problemIn(row)).toBe("timeout at line 1");
});

describe("the ranks that an entry could deserve", () => {
  const rowsIf = (size, tableSize, last, score) =>
    standingsIf(
      planOf(classOf(size), tableSize, { seeds: { first: 1, last } }),
      (name, ...more) => ({
        score: score(Number(name.split(" ")[1]), ...more),
      }),
    ).rows;
  const rangesOf = (rows) => rows.map(({ range }) => range && `${range.best}-${range.worst}`);
  /** Even luck from 0 up to 1, which the same arguments always draw again. */
  const luck = (...what) => parseInt(digest(what).slice(0, 8), 16) / 2 ** 32;

  it("come from a paired t, and from Holm's steps", () => {
    // The differences are 1, 2 and 6: a mean of 3 and a variance of 7.
    expect(pairedT([11, 22, 36], [10, 20, 30])).toBeCloseTo(3 / Math.sqrt(7 / 3), 9);
    // With 9 degrees of freedom, t is 3.250 at 1%, 2.685 at 2.5% and 2.262 at 5%.
    expect(clearT([3, 3, 3, 3, 3], 9)).toBeCloseTo(3.25, 3);
    expect(clearT([9, 8, 3, 2.5, 1], 9)).toBeCloseTo(2.685, 3);
    expect(clearT([9, 2.5], 9)).toBeCloseTo(2.262, 3);
  });

  it("are shared by equals, and apart for those who clearly differ", () => {
    const skills = [700, 700, 700, 700, 300, 300];
    const rows = rowsIf(7, 3, 10, (who, seed, seat) =>
      who < 6 ? skills[who] + 200 * luck(who, seed, seat) : 0,
    );
    expect(rows.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7]);
    expect(rangesOf(rows).join()).toBe("1-4,1-4,1-4,1-4,5-6,5-6,7-7");
    expect(groupStarts(rows)).toEqual([4, 6]);
  });

  it("see a small, steady lead through seeds that differ hugely", () => {
    const rows = rowsIf(2, 1, 10, (who, seed) => 1000 * luck(seed) + 5 * who + luck(who, seed));
    expect(rows[0].interval.low).toBeLessThan(rows[1].mean);
    expect(rangesOf(rows)).toEqual(["1-1", "2-2"]);
  });

  it("do not take one lucky seed's many matches for many seeds", () => {
    const rows = rowsIf(8, 8, 3, (who, seed) => (who === 0 && seed === 1 ? 900 : 100));
    expect(rangesOf(rows)).toEqual(Array(8).fill("1-8"));
  });

  it("part equals in about one class of twenty, beside entries that always score 0", () => {
    const isMisled = (_, trial) =>
      rowsIf(14, 1, 8, (who, seed) => (who < 10 ? 500 + 300 * luck(trial, who, seed) : 0))
        .slice(0, 10)
        .some(({ range }) => range.best > 1);
    expect(Array.from({ length: 200 }, isMisled).filter(Boolean).length).toBeLessThanOrEqual(15);
  });

  it("are unknown after one seed, and for an entry that cannot be read", () => {
    expect(rangesOf(rowsIf(2, 1, 1, (who) => who))).toEqual([null, null]);
    const plan = planOf([unreadable("a", "no file"), entry("b"), entry("c")], 1);
    expect(rangesOf(standingsIf(plan, () => ({ score: 3 })).rows)).toEqual(["1-2", "1-2", null]);
  });

  it("always hold the entry's own rank", () => {
    const scores = fc.array(fc.array(fc.nat(3), { minLength: 3, maxLength: 3 }), { minLength: 1 });
    fc.assert(
      fc.property(scores, (all) => {
        for (const { rank, range } of rowsIf(all.length, 1, 3, (who, seed) => all[who][seed - 1]))
          expect(range.best <= rank && rank <= range.worst).toBe(true);
      }),
      { seed: 1 },
    );
  });
});
