/** `run` beside the library, and each command on an input and on one ten times its size. */
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { against, figure, interleaved, printTable } from "./measure.js";
import { CLASSIC_CAST, commandCost, crowd, file, nodeCost } from "./processes.js";

const FOLD = file(
  "fold.mjs",
  `import { readFileSync } from "node:fs";
   import { digest, simulations, start, TICK } from "${pathToFileURL(resolve("dist/lib/index.js")).href}";
   const [id, path, ticks] = process.argv.slice(2);
   const simulation = simulations.find((each) => each.id === id);
   let world = start(simulation, { scenario: JSON.parse(readFileSync(path, "utf8")) }).right;
   for (let left = Number(ticks); left > 0 && simulation.outcome(world) === null; left--)
     world = simulation.update(world, TICK);
   console.log(digest(world));`,
);

const FOLDS = {
  "Arena, the classic cast": ["arena", CLASSIC_CAST, 400_000],
  "Arena, 2,000 robots": ["arena", crowd(2000), 2000],
  "Lander, hanging with no gravity": ["lander", file("hang.json", '{"gravity":0}'), 400_000],
};

const shares = [];
for (const [name, [id, scenario, ticks]] of Object.entries(FOLDS)) {
  const library = (length) => nodeCost([FOLD, id, scenario, length]);
  const command = (length) => commandCost(["run", id, "--scenario", scenario, "--ticks", length]);
  if (!command(ticks).stdout.endsWith(library(ticks).stdout))
    throw new Error(`${name}: they differ`);
  // Start-up has a benchmark of its own, so it is taken off both.
  const folding = (cost) => () => cost(ticks).ms - cost(0).ms;
  const ms = await interleaved({ library: folding(library), command: folding(command) }, 9);
  const rate = (cost) => figure((1000 * ticks) / cost);
  shares.push([
    name,
    rate(ms.library),
    rate(ms.command),
    against((100 * ms.library) / ms.command, { least: 90 }, "%"),
  ]);
}
printTable(["Ticks a CPU second", "Library", "`run`", "`run` keeps"], shares);

/** A trace holds every World, so it is given a tenth of the ticks. */
const commandsFor = ([scenario, ticks]) => {
  const run = (length) => ["run", "arena", "--scenario", scenario, "--ticks", length];
  const [plain, packed] = [file("run.jsonl"), file("run.jsonl.gz")];
  const keys = '{"type":"key","key":"ArrowUp","down":true}\n{"type":"tick"}\n'.repeat(ticks);
  return {
    "run --record": [...run(ticks), "--record", plain],
    "run --record, gzip": [...run(ticks), "--record", packed],
    "run --messages": [...run(0), "--messages", file("keys.jsonl", keys)],
    "run --trace": [...run(ticks / 10), "--trace", file("trace.jsonl")],
    replay: ["replay", plain],
    "replay, gzip": ["replay", packed],
    "replay --at --svg": ["replay", plain, "--at", ticks - 1, "--svg", file("run.svg")],
    verify: ["verify", plain],
  };
};

const SIZES = {
  "Ten minutes, then a hundred": [
    [CLASSIC_CAST, 36_000],
    [CLASSIC_CAST, 360_000],
  ],
  "2,000 robots for 300 ticks, then 20,000": [
    [crowd(2000), 300],
    [crowd(20_000), 300],
  ],
};

const costsOf = (size) =>
  Object.entries(commandsFor(size)).map(([name, args]) => {
    const [, middle] = [0, 1, 2].map(() => commandCost(args)).sort((a, b) => a.ms - b.ms);
    return { name, ...middle };
  });

for (const [title, sizes] of Object.entries(SIZES)) {
  const [small, large] = sizes.map(costsOf);
  const both = (index, key) => `${figure(small[index][key])}, then ${figure(large[index][key])}`;
  printTable(
    [title, "CPU ms", "Growth", "Peak MB"],
    small.map(({ name, ms }, index) => [
      `\`${name}\``,
      both(index, "ms"),
      against(large[index].ms / ms, { most: 15 }),
      both(index, "megabytes"),
    ]),
  );
}
