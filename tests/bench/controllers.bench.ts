// What it costs to start and to ask a user's controller, and what the default budget holds.
import { buildSync } from "esbuild";
import { cars, planner } from "../../src/cars.js";
import { program } from "../../src/effects/controllers/program.js";
import { sandboxInNode } from "../../src/effects/controllers/sandbox-node.js";
import { trusted } from "../../src/effects/controllers/javascript/trusted.js";
import { DEFAULT_BUDGETS } from "../../src/model/controllers/budget.js";
import { opened, played, seeds } from "../update/cars/games.js";
import { cpuMs, printTable } from "./measure.js";

const specOf = (source) => ({
  script: { entry: "index.js", files: { "index.js": source } },
  ...DEFAULT_BUDGETS,
});

/** Mean milliseconds, of this process's CPU unless another clock is given. */
const timed = async (count, job, clock = cpuMs) => {
  const began = clock();
  for (let done = 0; done < count; done++) await job();
  return (clock() - began) / count;
};

const [{ observation }] = cars.asks(opened({}));
const idle = specOf("export const act = ({ turn }) => ({ type: 'move', angle: turn / 1000 });");
const echo = "require('readline').createInterface(process.stdin).on('line', () => console.log(0))";
const WAYS = {
  Sandbox: () => sandboxInNode(idle, 1, 0),
  "`--trust`": () => trusted(idle.script, ".", 1, 0),
  "`exec:node` (wall time)": () => program(`"${process.execPath}" -e "${echo}"`, 1, 0),
};

const bytes = JSON.stringify(observation).length;
const ways = [];
for (const [name, open] of Object.entries(WAYS)) {
  const clock = name.includes("wall") ? () => performance.now() : cpuMs;
  const once = async () => {
    const controller = open();
    await controller.ask(observation);
    controller.close();
  };
  const starts = [await timed(1, once, clock), await timed(40, once, clock)].map((ms) =>
    ms.toFixed(1),
  );
  const controller = open();
  await controller.ask(observation);
  ways.push([
    name,
    ...starts,
    (1000 * (await timed(3000, () => controller.ask(observation), clock))).toFixed(0),
  ]);
  controller.close();
}
printTable(
  ["Way", "First start, ms", "Next 40 starts, ms each", `Call with ${bytes} bytes, µs`],
  ways,
);

const crowds = [];
for (const count of [200, 2000]) {
  const ms = await timed(count, () => WAYS.Sandbox().ask(observation));
  crowds.push([count, ms.toFixed(1), (process.memoryUsage.rss() / 2 ** 20).toFixed(0)]);
}
printTable(["Sandboxes started", "Each start, ms", "Resident memory, MB"], crowds);

// The cars' own Hybrid A* planner, bundled as a student's script, repeats its slowest decisions.
const contents = `import { planner } from "./src/update/cars/drivers/planner.ts";
  export const act = ({ memory, observation }) => planner.act(memory, observation)[1];`;
const { outputFiles } = buildSync({
  stdin: { contents, resolveDir: "." },
  bundle: true,
  format: "esm",
  write: false,
});
const decisions = [];
const noting = {
  ...planner,
  act: (memory, observation) => {
    const began = cpuMs();
    const answer = planner.act(memory, observation);
    decisions.push({ memory, observation, ms: cpuMs() - began });
    return answer;
  },
};
for (const seed of seeds(5)) await played(opened({ cars: 16, spots: 16 }, seed), () => noting);
const hardest = [];
for (const { memory, observation } of decisions.sort((a, b) => b.ms - a.ms).slice(0, 30)) {
  const native = await timed(5, () => planner.act(memory, observation));
  const script = sandboxInNode(specOf(outputFiles[0].text), 1, 0);
  await script.ask({ memory, observation });
  let answer;
  const ms = await timed(1, () => (answer = script.ask({ memory, observation })));
  if (answer.fault) throw new Error(answer.fault.detail);
  hardest.push({ native, ms, used: answer.notes.used });
}
const [{ native, ms, used }] = hardest.sort((a, b) => b.used - a.used);
printTable(
  ["Hardest search, native ms", "Sandbox, ms", "Default budget used", "Native ms that it holds"],
  [[native.toFixed(1), ms.toFixed(0), `${(100 * used).toFixed(1)}%`, (native / used).toFixed(0)]],
);
