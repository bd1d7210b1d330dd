// What Python costs beside JavaScript: a call, a further seat, and a whole class.
import { mkdirSync, rmSync } from "node:fs";
import { sandboxInNode } from "../../src/effects/controllers/sandbox-node.js";
import { arena } from "../../src/arena.js";
import { cars } from "../../src/cars.js";
import { labyrinth } from "../../src/labyrinth.js";
import { lander } from "../../src/lander.js";
import { DEFAULT_BUDGETS } from "../../src/model/controllers/budget.js";
import { start } from "../../src/model/simulation.js";
import { against, cpuPerCall, figure, interleaved, median, printTable, wallMs } from "./measure.js";
import { commandCost, file } from "./processes.js";

const open = (entry, source) =>
  sandboxInNode({ script: { entry, files: { [entry]: source } }, ...DEFAULT_BUDGETS }, 1, 0);
const firstSight = (simulation) => simulation.asks(start(simulation).right)[0].observation;

const IDLE = {
  js: ["idle.js", "export const act = () => ({ turn: 0, burn: false });"],
  py: ["idle.py", 'def act(observation):\n    return {"turn": 0, "burn": False}'],
};

const calls = [];
for (const simulation of [lander, cars, arena, labyrinth]) {
  const observation = firstSight(simulation);
  const timer = async (language) => {
    const controller = open(...IDLE[language]);
    await controller.ask(observation);
    return () => 1000 * cpuPerCall(() => controller.ask(observation));
  };
  const { js, py } = await interleaved({ js: await timer("js"), py: await timer("py") });
  calls.push([simulation.title, figure(js), figure(py), against(py / js, { most: 2 })]);
}
printTable(["An idle call, µs", "JavaScript", "Python", "Python over JavaScript"], calls);

const { starter, pythonStarter } = lander.seats.roles.pilot;
const startOf = async (isKept) => {
  const controller = open("main.py", pythonStarter);
  const ms = await wallMs(() => controller.ask(firstSight(lander)));
  if (!isKept) controller.close();
  return ms;
};
const starts = async (isKept) => {
  const all = [];
  while (all.length < 15) all.push(await startOf(isKept));
  return against(median(all), { most: 30 }, " ms");
};
printTable(
  ["A further Python seat", "A further match"],
  [[await starts(true), await starts(false)]],
);

const ENTRIES = 120;
const classOf = (ending, source, comment) => {
  mkdirSync(file(ending));
  for (let at = 0; at < ENTRIES; at++)
    file(`${ending}/${at}.${ending}`, `${source}${comment} ${at}\n`);
  return async () => {
    rmSync(file("out"), { recursive: true, force: true });
    const args = [
      "tournament",
      "lander",
      file(ending),
      "--scenario",
      "graded",
      "--out",
      file("out"),
    ];
    let megabytes;
    const ms = await wallMs(() => ({ megabytes } = commandCost(args)));
    peaks[ending] = Math.max(peaks[ending] ?? 0, megabytes);
    return ms / 1000;
  };
};
const peaks = {};
const { js, py } = await interleaved(
  { js: classOf("ts", starter, "//"), py: classOf("py", pythonStarter, "#") },
  3,
);
printTable(
  [
    `${ENTRIES} landers on 10 seeds`,
    "JavaScript",
    "Python",
    "Python over JavaScript",
    "Python's peak memory",
  ],
  [
    [
      "The starter",
      `${figure(js)} s`,
      `${figure(py)} s`,
      against(py / js, { most: 2 }),
      against(peaks.py, { most: 1024 }, " MB"),
    ],
  ],
);
