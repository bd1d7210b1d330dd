// An evolution strategy: try weights near the present ones, and move to the mean of the best.
import { writeFileSync } from "node:fs";
import { makeEnv, seedRandom, tasks, withDice } from "tickfold";
import type { Action, Observation } from "tickfold/lander";
import { decide, WEIGHT_COUNT } from "./pilots/evolved/policy.js";

const [GENERATIONS, CANDIDATES, BEST, FLIGHTS] = [16, 20, 4, 3];

const env = makeEnv<Observation, Action>(tasks.find(({ id }) => id === "lander/approach")!);

function fly(weights: readonly number[], seed: number): number {
  let { state, observation } = env.reset(seed);
  for (;;) {
    const next = env.step(state, decide(weights, observation));
    if (next.terminated || next.truncated) return next.state.score;
    ({ state, observation } = next);
  }
}

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

// Seeded dice make every training the same. Seeds under 1,000 are left for grading.
const [trained] = withDice(seedRandom(1), (dice) => {
  let weights: number[] = Array(WEIGHT_COUNT).fill(0);
  for (let generation = 1, spread = 1; generation <= GENERATIONS; generation++, spread *= 0.92) {
    const seeds = Array.from({ length: FLIGHTS }, () => dice.integer(1000, 1_000_000));
    const best = Array.from({ length: CANDIDATES }, () => {
      const tried = weights.map((weight) => weight + dice.between(-spread, spread));
      return { tried, score: mean(seeds.map((seed) => fly(tried, seed))) };
    })
      .sort((a, b) => b.score - a.score)
      .slice(0, BEST);
    weights = weights.map((_, at) => mean(best.map(({ tried }) => tried[at])));
    console.log(`generation ${generation}: the best scored ${best[0].score.toFixed(1)}`);
  }
  return weights;
});

const rounded = trained.map((weight) => weight.toFixed(3));
writeFileSync("pilots/evolved/weights.json", `[${rounded.map(Number).join(", ")}]\n`);
