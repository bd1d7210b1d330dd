import { expect, it } from "vitest";
import { problemIn } from "../../../src/model/tournament/standings.js";
import { criticalT } from "../../../src/model/tournament/statistics.js";
import { entry, planOf, standingsIf, unreadable } from "./plans.js";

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
