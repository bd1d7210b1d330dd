import fc from "fast-check";
import { expect, it } from "vitest";
import { rerunCommand } from "../../../src/model/batch/match.js";
import { shareOf } from "../../../src/model/batch/shard.js";
import { matchCount, matchesOf } from "../../../src/model/tournament/schedule.js";
import { builtIn, CARS, classOf, entry, planOf, scheduleOf, unreadable } from "./plans.js";

const idsOf = (plan) => scheduleOf(plan).map(({ id }) => id);
const namesAt = ({ requests }) => requests.map(({ spec }) => spec.name);
const newMatches = (before, after) =>
  scheduleOf(after).filter(({ id }) => !idsOf(before).includes(id));

const plans = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 6 }), fc.boolean())
  .map(([size, seats, isAgainst]) =>
    planOf(classOf(size), seats, { against: isAgainst ? builtIn("greedy") : null }),
  );
const forAllPlans = (check) => fc.assert(fc.property(plans, check), { seed: 1, numRuns: 40 });

it("seats every entry in every seat exactly once on each seed, and never twice at a table", () =>
  forAllPlans((plan) => {
    const sittings = scheduleOf(plan).flatMap((match) => {
      const entries = namesAt(match).filter((name) => name.startsWith("entry"));
      expect(new Set(entries).size).toBe(entries.length);
      return entries.map((name) => `${name}, ${match.seed}, ${namesAt(match).indexOf(name)}`);
    });
    const expected = plan.entries.length * 3 * plan.divisions[0].tableSize;
    expect([sittings.length, new Set(sittings).size]).toEqual([expected, expected]);
  }));

it("counts its matches without making them, and splits them evenly among shards", () =>
  forAllPlans((plan) => {
    const all = [...matchesOf(plan)].map(({ id }) => id);
    const shards = [1, 2, 3, 4].map((index) => [...shareOf(matchesOf(plan), { index, count: 4 })]);
    expect(new Set(all).size).toBe(matchCount(plan));
    expect(shards.flatMap((shard) => shard.map(({ id }) => id)).sort()).toEqual(all.sort());
    expect(shards[0].length - shards[3].length).toBeLessThanOrEqual(1);
  }));

it("makes the same matches from entries in any order", () =>
  forAllPlans((plan) => {
    const reversed = { ...plan, entries: plan.entries.toReversed() };
    expect(idsOf(reversed).sort()).toEqual(idsOf(plan).sort());
  }));

it("grows with the class in a straight line", () => {
  expect([30, 300].map((size) => matchCount(planOf(classOf(size), 8)))).toEqual([90, 900]);
});

it("draws other opponents on other seeds", () => {
  const plan = planOf(classOf(10), 2, { seeds: { first: 1, last: 40 } });
  const met = scheduleOf(plan)
    .map(namesAt)
    .filter((names) => names.includes("entry 0"));
  expect(new Set(met.flat()).size).toBe(10);
});

it("makes new only the matches of an entry that changes or comes late", () => {
  const before = planOf(classOf(12), 3);
  const changed = planOf(classOf(12).with(4, entry("entry 4", "// fixed")), 3);
  const late = planOf([...classOf(12), entry("late")], 3);
  for (const [after, name] of [
    [changed, "entry 4"],
    [late, "late"],
  ])
    expect(newMatches(before, after).map((match) => namesAt(match).includes(name))).toEqual(
      Array(9).fill(true),
    );
});

it("makes every match new under other rules, another version or an edited module", () => {
  const subject = { ...CARS, source: { hash: "1" } };
  const planWith = (more) => planOf(classOf(2), 2, { subject, ...more });
  for (const change of [
    { subject: { ...subject, rules: 2 } },
    { subject: { ...subject, source: { hash: "2" } } },
    { version: "2" },
  ])
    expect(newMatches(planWith({}), planWith(change))).toHaveLength(6);
});

it("schedules nothing for submissions that cannot be read", () => {
  expect(scheduleOf(planOf([unreadable("lost", "no file")], 4))).toEqual([]);
});

it("writes the shortest command that seats the same controllers", () => {
  const ada = entry("Ada", "", { budget: 20_000, matchBudget: 5 });
  const plan = planOf([ada], 4, { against: builtIn("greedy") });
  expect(rerunCommand(scheduleOf(plan)[0])).toMatch(
    /--seed 1 --controller sources\/ada-\w{16} --controller greedy --budget 20000 --match-budget 5$/,
  );
  const alone = planOf([entry("Ada")], 1, { against: builtIn("hunter", "robot") });
  expect(rerunCommand(scheduleOf(alone)[0])).toMatch(/ --controller robot=hunter$/);
});
