import fc from "fast-check";
import { expect, it } from "vitest";
import { MAX_LISTED_MATCHES } from "../../../src/model/batch/shard.js";
import { scaleOf } from "../../../src/view/batch/scale.js";
import { reportPage } from "../../../src/view/tournament/report.js";
import { standingColumns } from "../../../src/view/tournament/sheets.js";
import { standingsText } from "../../../src/view/tournament/terminal.js";
import { builtIn, entry, planOf, standingsIf, unreadable } from "../../model/tournament/plans.js";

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

it("gives each fault a command of its own, which opens the match at that fault", () => {
  const plan = planOf([entry("early"), entry("late")], 2, { seeds: { first: 1, last: 1 } });
  const fault = (name) => ({ tick: name === "early" ? 0 : 40, reason: "crash" });
  const text = pageOf(plan, (name) => ({ score: 0, fault: fault(name) })).replace(/<[^>]*>/g, "");
  expect(text).toMatch(/the fault of early [^:]*:tickfold play \S+ --at 0/);
  expect(text).toMatch(/the fault of late [^:]*:tickfold play \S+ --at 40/);
});

it("gives the reason for a 0 with no fault, and makes do with a result that holds none", () => {
  const zero = (why) =>
    pageOf(planOf([entry("a")], 1), () => ({ score: 0, succeeded: false, why }));
  expect(zero("It <b>sank.")).toContain("0 on seed 1: It &lt;b&gt;sank.");
  expect(zero(undefined)).toContain("0 on seed 1: did not succeed");
});

it("gives a name one line of the terminal, whatever it holds", () => {
  const standings = standingsIf(planOf([entry("a\n1  fake")], 1), () => ({ score: 1 }));
  expect(standingsText(standings).trimEnd().split("\n")).toHaveLength(2);
});

const CLOSE = { ada: [90, 93, 90], bo: [92, 89, 91], cy: [10, 11, 10] };
const close = (name, seed) => ({ score: CLOSE[name][seed - 1] });
const closeClass = (more) =>
  planOf([{ ...entry("ada"), id: "<007>" }, entry("bo"), entry("cy")], 1, more);

it("shows in the terminal which ranks are only noise", () => {
  expect(standingsText(standingsIf(closeClass(), close))).toBe(`\
#  could be  classic   mean    95%  succeeded  faults
1  1 to 2    ada      91.00  ± 4.3        3/3
2  1 to 2    bo       90.67  ± 3.8        3/3

3  3         cy       10.33  ± 1.4        3/3

"Could be" gives the ranks that an entry may deserve, with 95% confidence.
Within them, the order may be only luck. More seeds narrow them.
`);
});

it("shows the same in the report, with each student's id as text", () => {
  const page = pageOf(closeClass(), close);
  const groups = page
    .match(/<table>.*?<\/table>/s)[0]
    .split("<tbody>")
    .slice(1);
  const rangesIn = (group) => [...group.matchAll(/range">([^<]*)/g)].map(([, range]) => range);
  expect(groups.map(rangesIn)).toEqual([["1 to 2", "1 to 2"], ["3"]]);
  expect(groups[0]).toContain("&lt;007&gt;");
});

it("says when the order is certain, and when one seed cannot tell", () => {
  const textOf = (plan, how) => standingsText(standingsIf(plan, how));
  expect(textOf(closeClass(), (name) => ({ score: CLOSE[name][0] }))).toContain("more than luck");
  expect(textOf(closeClass({ seeds: { first: 1, last: 1 } }), close)).toContain("may be noise");
});

it("ends a spreadsheet's row with the id and the ranks, unless the row must not depend on the class", () => {
  const endOfRow = (plan) => {
    const { rows, division } = standingsIf(plan, close);
    const columns = standingColumns(plan).slice(12);
    return Object.fromEntries(
      columns.map(([name, cell]) => [name, cell({ ...rows[0], division })]),
    );
  };
  expect(endOfRow(closeClass())).toEqual({ id: "<007>", rank: 1, best_rank: 1, worst_rank: 2 });
  expect(endOfRow(closeClass({ against: builtIn("greedy") }))).toEqual({ id: "<007>" });
});
