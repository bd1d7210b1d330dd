import { expect, it } from "vitest";
import { estimateOf, groupsOf, idleFields, measuresOf } from "../../../src/model/sweep/measures.js";

const run = (seed, result, place = 0, name = "pilot") => ({
  cell: { places: [place] },
  controller: { name },
  match: { seed },
  result: { score: 0, ticks: 10, outcome: null, ...result },
});
const namesOf = (runs) => measuresOf(runs).map(({ name }) => name);
const estimate = (runs, name) =>
  estimateOf(
    runs,
    measuresOf(runs).find((each) => each.name === name),
  );

it("measures the score, each number and flag of the tally, and the ticks", () => {
  const runs = [run(1, { measures: { fuel: 3, landed: true, pad: "left" } })];
  expect(namesOf(runs)).toEqual(["score", "fuel", "landed", "ticks"]);
  expect(estimate(runs, "landed")).toMatchObject({ mean: 1, isShare: true });
});

it("measures how often each outcome comes about only where they differ", () => {
  const runs = ["won", "lost", null, "won"].map((outcome, seed) => run(seed, { outcome }));
  expect(namesOf(runs)).toEqual(["score", "lost", "won", "ticks"]);
  expect(estimate(runs, "won").mean).toBeCloseTo(0.5);
  expect(namesOf([runs[0], runs[3]])).toEqual(["score", "ticks"]);
});

it("counts each seed once, however many runs share it", () => {
  const runs = [run(1, { score: 0 }), run(1, { score: 20 }), run(2, { score: 40 })];
  expect(estimate(runs, "score").mean).toBe(25);
  expect(estimate(runs.slice(0, 2), "score")).toMatchObject({ mean: 10, interval: null });
});

it("groups runs by their values and their controller", () => {
  const runs = [run(1, {}), run(2, {}), run(1, {}, 1), run(1, {}, 1, "other")];
  expect(groupsOf(runs).map(({ length }) => length)).toEqual([2, 1, 1]);
});

it("names a field only if it changed no run, whatever the others were", () => {
  const varied = ["fuel", "gravity", "fixed"].map((field, at) => ({
    field,
    values: at < 2 ? [1, 2] : [1],
  }));
  const grid = (scoreOf) =>
    [0, 1].flatMap((fuel) =>
      [0, 1].map((gravity) => ({
        ...run(1, { score: scoreOf(fuel, gravity) }),
        cell: { places: [fuel, gravity, 0] },
      })),
    );
  expect(
    idleFields(
      varied,
      grid((_, gravity) => gravity),
    ),
  ).toEqual(["fuel"]);
  expect(
    idleFields(
      varied,
      grid((fuel, gravity) => fuel * gravity),
    ),
  ).toEqual([]);
});
