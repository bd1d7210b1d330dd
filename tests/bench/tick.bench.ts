/** The arena's tick, with its full rules, beside physics engines on the same World. */
import { once } from "node:events";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { against, cpuPerCall, figure, interleaved, printTable } from "./measure.js";

const ENGINES = {
  ours: async ({ scenario }) => {
    const { ticker, worldOf } = await import("./workload.js");
    return ticker(worldOf(scenario));
  },
  /** The least that any tick of immutable objects does: it makes each entity anew. */
  floor: async ({ scenario }) => {
    const { takeStep } = await import("../../src/model/arena/entity.js");
    let { entities } = (await import("./workload.js")).worldOf(scenario);
    return () =>
      (entities = entities.map((self) => takeStep(self, self.hx, self.hy, self.speed, 0)));
  },
  matter: async ({ world }) => (await import("./peers/matter.js")).onMatter(world).tick,
  rapier: async ({ world }) => (await import("./peers/rapier.js")).onRapier(world).tick,
};

/**
 * The CPU milliseconds of a tick, for each job. Each has a thread of its own, and they take turns.
 * In one heap their objects would share hidden classes, which halves the speed of matter-js.
 */
const race = async (jobs) => {
  const workers = Object.values(jobs).map(
    (job) => new Worker(new URL(import.meta.url), { workerData: job }),
  );
  await Promise.all(workers.map((worker) => once(worker, "message")));
  const turnOf = (worker) => async () => {
    worker.postMessage("go");
    return (await once(worker, "message"))[0];
  };
  const names = Object.keys(jobs);
  const ms = await interleaved(
    Object.fromEntries(workers.map((worker, index) => [names[index], turnOf(worker)])),
  );
  await Promise.all(workers.map((worker) => worker.terminate()));
  return ms;
};

const TARGETS = { 10: 4, 100: 4, 1000: 6, 10_000: 12 };

const againstPeers = async ({ workload, worldOf }) => {
  const rows = [];
  for (const [robots, least] of Object.entries(TARGETS).map(([n, target]) => [Number(n), target])) {
    const scenario = workload(robots);
    const world = worldOf(scenario);
    const ms = await race({
      ours: { engine: "ours", scenario },
      matter: { engine: "matter", world },
      rapier: { engine: "rapier", world },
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
};

const atScale = async ({ workload }) => {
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
  const jobs = Object.entries(SCENES).map(([name, scenario]) => [
    name,
    { engine: "ours", scenario },
  ]);
  const perRobot = Object.fromEntries(
    Object.entries(await race(Object.fromEntries(jobs))).map(([name, ms]) => [
      name,
      ms / SCENES[name].entities.length,
    ]),
  );
  printTable(
    ["Scene", "ns a robot", "Over 1,000 robots"],
    Object.entries(perRobot).map(([name, ms]) => [
      name,
      figure(ms * 1e6),
      // A World of 100,000 outgrows the processor's caches, so it has no target.
      name === "100,000 robots"
        ? `${figure(ms / perRobot["1,000 robots"])}×`
        : against(ms / perRobot["1,000 robots"], { most: 4 }),
    ]),
  );

  const floors = await race({
    small: { engine: "floor", scenario: usual },
    large: { engine: "floor", scenario: SCENES["100,000 robots"] },
  });
  printTable(
    ["Only making each entity anew, with no rules", "ns a robot"],
    [
      ["1,000 robots", figure((floors.small * 1e6) / 1000)],
      ["100,000 robots", figure((floors.large * 1e6) / 100_000)],
    ],
  );
};

/** Every robot has thousands of others in range, but needs only the nearest. */
const atLongRange = async ({ workload }) => {
  const rows = [];
  for (const range of ["proximityRange", "typeRange", "distressRange"]) {
    const job = (robots) => ({ engine: "ours", scenario: workload(robots, { [range]: 10_000 }) });
    const { small, large } = await race({ small: job(1000), large: job(4000) });
    rows.push([range, figure(small), figure(large), against(large / small, { most: 5.5 })]);
  }
  printTable(["At 10,000", "ms a tick, 1,000 robots", "4,000 robots", "Growth"], rows);
};

const inMaze = async ({ workload }) => {
  const usual = workload(1000);
  // The same floor in 33 × 33 cells.
  const walled = workload(1000, {}, { maze: true, corridorWidth: usual.width / 33.5 });
  const { open, maze } = await race({
    open: { engine: "ours", scenario: usual },
    maze: { engine: "ours", scenario: walled },
  });
  printTable(
    ["1,000 robots", "ms a tick", "Over no walls"],
    [
      ["No walls", figure(open), ""],
      [
        `A maze of ${figure(walled.walls.length, 4)} walls`,
        figure(maze),
        against(maze / open, { most: 2 }),
      ],
    ],
  );
};

if (isMainThread) {
  const scenes = await import("./workload.js");
  await againstPeers(scenes);
  await atScale(scenes);
  await atLongRange(scenes);
  await inMaze(scenes);
} else {
  const tick = await ENGINES[workerData.engine](workerData);
  parentPort.on("message", () => parentPort.postMessage(cpuPerCall(tick, 400)));
  parentPort.postMessage("ready");
}
