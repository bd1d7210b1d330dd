import { expect, it } from "vitest";
import { lander } from "../../../src/lander.js";
import { MatchResult } from "../../../src/model/batch/result.js";
import { logEnd, resultOf } from "../../../src/model/batch/scoring.js";
import { start } from "../../../src/model/simulation.js";
import { defineTask } from "../../../src/model/task.js";
import { CARS } from "../tournament/plans.js";

const MATCH = { setup: { subject: CARS }, seed: 1, requests: [] };
const FINISHED = { world: start(lander).right, ticks: 0, faults: [], task: null, seating: [] };

it("takes a simulation's score that is no number for its mistake", () => {
  const simulation = { ...lander, seats: { ...lander.seats, scores: () => [NaN] } };
  expect(() => resultOf({ simulation, task: null }, MATCH, FINISHED)).toThrow(
    "seats.scores must give seat 0 a number, and gave NaN",
  );
});

it("keeps only the measures that a result's file can give back", () => {
  const task = defineTask(lander, { goal: "Land.", score: () => 1 });
  const tally = { nearest: Infinity, visited: [], bumps: 2 };
  const progress = { seat: 0, tick: 0, ending: "ticks", score: 1, tally };
  const result = resultOf({ simulation: lander, task }, MATCH, { ...FINISHED, task: progress });
  expect(result.measures).toEqual({ bumps: 2 });
  expect(MatchResult.is(JSON.parse(JSON.stringify(result)))).toBe(true);
});

it("keeps the last 20 lines of a log, each cut to 200 characters", () => {
  const full = logEnd([], 1, ["first", ...Array(18).fill("more"), "x".repeat(200)]);
  expect([full[0], full[19]]).toEqual(["tick 1: first", `tick 1: ${"x".repeat(200)}`]);
  const over = logEnd(full, 2, ["x".repeat(201)]);
  expect([over.length, over[0], over[19]]).toEqual([
    20,
    "tick 1: more",
    `tick 2: ${"x".repeat(199)}…`,
  ]);
});
