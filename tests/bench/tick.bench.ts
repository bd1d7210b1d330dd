/** The arena's tick, with its full rules, beside physics engines on the same World. */
import { against, cpuPerCall, figure, interleaved, printTable } from "./measure.js";
import { onMatter } from "./peers/matter.js";
import { onRapier } from "./peers/rapier.js";
import { ticker, workload, worldOf } from "./workload.js";

const timed = (tick, ms) => () => cpuPerCall(tick, ms);

const TARGETS = { 10: 3, 100: 3, 1000: 5, 10_000: 10 };

const rows = [];
for (const [robots, least] of Object.entries(TARGETS).map(([n, target]) => [Number(n), target])) {
  const world = worldOf(workload(robots));
  const ms = await interleaved({
    ours: timed(ticker(world), 400),
    matter: timed(onMatter(world).tick, 400),
    rapier: timed(onRapier(world).tick, 400),
  });
  const overRapier = ms.rapier / ms.ours;
  rows.push([
    figure(robots),
    ...Object.values(ms).map((each) => figure(robots / each / 1000)),
    against(ms.matter / ms.ours, { least }),
    robots === 10_000 ? against(overRapier, { least: 8 }) : `${figure(overRapier)}×`,
  ]);
}
console.log("Millions of robot-ticks a CPU second:\n");
printTable(["Robots", "Tickfold", "matter-js", "Rapier", "Over matter-js", "Over Rapier"], rows);

const usual = workload(1000);
const shifted = (dx, dy) =>
  usual.entities.map((each) => ({ ...each, x: each.x + dx, y: each.y + dy }));
const giant = { type: "obstacle", x: usual.width + 50_000, y: 50_000, radius: 50_000 };
const SCENES = {
  "1,000 robots": usual,
  "100,000 robots": workload(100_000),
  "Two crowds of 1,000 in an arena 10,000,000 wide": {
    ...usual,
    width: 1e7,
    height: 1e7,
    entities: [...usual.entities, ...shifted(9e6, 9e6)],
  },
  "1,000 robots beside an obstacle of radius 50,000": {
    ...usual,
    width: 110_000,
    height: 100_000,
    entities: [...shifted(0, 48_000), giant],
  },
};
const perRobot = await interleaved(
  Object.fromEntries(
    Object.entries(SCENES).map(([name, scenario]) => {
      const tick = ticker(worldOf(scenario));
      return [name, () => cpuPerCall(tick, 400) / scenario.entities.length];
    }),
  ),
);
printTable(
  ["Scene", "ns a robot", "Over 1,000 robots"],
  Object.entries(perRobot).map(([name, ms]) => [
    name,
    figure(ms * 1e6),
    against(ms / perRobot["1,000 robots"], { most: 4 }),
  ]),
);
