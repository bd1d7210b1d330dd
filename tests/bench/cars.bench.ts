// The planner over 100 seeds of each layout: among its own kind, and against greedy.
import { planner } from "../../src/cars.js";
import { duel, opened, played, seeds, sum } from "../update/cars/games.js";

const SEEDS = seeds(100);

/** The planner, noting the CPU milliseconds of each decision. */
const timedInto = (times) => ({
  ...planner,
  act: (memory, observation) => {
    const before = process.cpuUsage();
    const answer = planner.act(memory, observation);
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
    return answer;
  },
});

const percentiles = (times) => {
  const sorted = Float64Array.from(times).sort();
  return [0.5, 0.99, 1].map((share) => sorted[Math.ceil(share * sorted.length) - 1].toFixed(2));
};

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const head = (...titles) => {
  row(...titles, "Median decision, ms", "99th percentile, ms", "Slowest, ms");
  row(...Array(titles.length + 3).fill("---"));
};

head("Layout", "Planners and spots", "Parked", "Resets", "Mean parking turn", "Latest");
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
    row(
      layout,
      count,
      `${turns.length} of ${cars.length}`,
      resets,
      mean,
      Math.max(...turns),
      ...percentiles(times),
    );
  }

console.log();
head("Layout", "Spots of 8 planners", "Spots of 8 greedy", "Ratio");
for (const layout of ["horizontal", "vertical"]) {
  const times = [];
  const duels = [];
  for (const seed of SEEDS) duels.push(await duel(layout, seed, timedInto(times)));
  const [planners, greedy] = ["planner", "greedy"].map((name) =>
    sum(duels.map((taken) => taken[name])),
  );
  row(layout, planners, greedy, (planners / greedy).toFixed(2), ...percentiles(times));
}
