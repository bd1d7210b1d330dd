// The planner over 100 seeds of each layout: among its own kind, and against greedy.
import { planner } from "../../src/cars.js";
import { duel, opened, played, seeds, sum } from "../update/cars/games.js";
import { cpuMs, printTable } from "./measure.js";

const SEEDS = seeds(100);

/** The planner, noting the CPU milliseconds of each decision. */
const timedInto = (times) => ({
  ...planner,
  act: (memory, observation) => {
    const before = cpuMs();
    const answer = planner.act(memory, observation);
    times.push(cpuMs() - before);
    return answer;
  },
});

const percentiles = (times) => {
  const sorted = Float64Array.from(times).sort();
  return [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
};

const TIMES = ["Median decision, ms", "99th percentile, ms", "Slowest, ms"];

const alone = [];
for (const layout of ["horizontal", "vertical"])
  for (const count of [8, 16]) {
    const times = [];
    const cars = [];
    for (const seed of SEEDS) {
      const first = opened({ layout, cars: count, spots: count }, seed);
      cars.push(...(await played(first, () => timedInto(times))).cars);
    }
    const turns = cars.flatMap((car) => car.parkedAt ?? []);
    const resets = sum(cars.map((car) => car.resets));
    const mean = (sum(turns) / turns.length).toFixed(1);
    alone.push([
      layout,
      count,
      `${turns.length} of ${cars.length}`,
      resets,
      mean,
      Math.max(...turns),
      ...percentiles(times),
    ]);
  }
printTable(
  ["Layout", "Planners and spots", "Parked", "Resets", "Mean parking turn", "Latest", ...TIMES],
  alone,
);

const rivals = [];
for (const layout of ["horizontal", "vertical"]) {
  const times = [];
  const duels = [];
  for (const seed of SEEDS) duels.push(await duel(layout, seed, timedInto(times)));
  const [planners, greedy] = ["planner", "greedy"].map((name) =>
    sum(duels.map((taken) => taken[name])),
  );
  rivals.push([layout, planners, greedy, (planners / greedy).toFixed(2), ...percentiles(times)]);
}
printTable(["Layout", "Spots of 8 planners", "Spots of 8 greedy", "Ratio", ...TIMES], rivals);
