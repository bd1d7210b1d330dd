import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_LISTED_MATCHES } from "../../../src/model/tournament/standings.js";
import { scaleOf } from "../../../src/view/tournament/plots.js";
import { reportPage } from "../../../src/view/tournament/report.js";
import { standingsText } from "../../../src/view/tournament/terminal.js";
import { entry, planOf, standingsIf, unreadable } from "../../model/tournament/plans.js";

const pageOf = (plan, how) =>
  reportPage({ title: "Cars", plan, notes: [], all: [standingsIf(plan, how)] });

it("spans any scores with a few ticks", () => {
  const scores = fc.array(fc.double({ min: -1e9, max: 1e9, noNaN: true }));
  fc.assert(
    fc.property(scores, (values) => {
      const { ticks, share } = scaleOf(values);
      expect(ticks.length).toBeLessThanOrEqual(7);
      expect([share(ticks[0]), share(ticks.at(-1))].map(Math.round)).toEqual([0, 1]);
      expect(ticks[0]).toBeLessThanOrEqual(Math.min(0, ...values) + 1e-9);
      expect(ticks.at(-1)).toBeGreaterThanOrEqual(Math.max(0, ...values) - 1e-9);
    }),
    { seed: 1 },
  );
});

it("draws a class in which nobody could play, or nobody scored", () => {
  for (const entries of [[unreadable("lost", "no file")], [entry("a")]])
    expect(pageOf(planOf(entries, 2), () => ({ score: 0 }))).not.toMatch(/NaN|undefined|null/);
});

it("lists only so many matches, says so, and still leads to a late fault", () => {
  const last = MAX_LISTED_MATCHES + 50;
  const page = pageOf(planOf([entry("a")], 1, { seeds: { first: 1, last } }), (_, seed) =>
    seed === last ? { score: 1, fault: { tick: 7, reason: "crash" } } : { score: 1 },
  );
  expect(page.match(/<article/g)).toHaveLength(MAX_LISTED_MATCHES + 1);
  expect(page).toContain("matches.csv lists them all");
  expect(page).toContain(".jsonl.gz --at 7");
});

it("gives a name one line of the terminal, whatever it holds", () => {
  const standings = standingsIf(planOf([entry("a\n1  fake")], 1), () => ({ score: 1 }));
  expect(standingsText(standings).trimEnd().split("\n")).toHaveLength(2);
});
