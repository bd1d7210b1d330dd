// The speed of the xgames harness, and the strength of lookahead. It needs the command line built.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { xgames } from "../../src/effects/labyrinth/harnesses.js";
import { labyrinth } from "../../src/labyrinth.js";
import { casePath, hasCases } from "../cases.js";
import { accepted } from "../results.js";
import { winRate } from "../update/labyrinth/duels.js";
import { cpuMs, median, printTable } from "./measure.js";

const OWN = "tests/effects/labyrinth/xgames";
const STARTS = 21;
const BOARDS = 500;

const wallMs = (args, input = "") => {
  const began = performance.now();
  const { status } = spawnSync(process.execPath, args, { input });
  if (status !== 0) throw new Error(`node ${args.join(" ")} exited with ${status}`);
  return performance.now() - began;
};

const rows = [];

const folder = hasCases ? casePath("labyrinth", "xgames") : OWN;
const inputs = readdirSync(folder)
  .filter((name) => name.endsWith("-in.json"))
  .map((name) => readFileSync(`${folder}/${name}`, "utf8"));
const [cpuBefore, began] = [cpuMs(), performance.now()];
for (const text of inputs) accepted(await xgames(text, labyrinth));
const [cpu, elapsed] = [cpuMs() - cpuBefore, performance.now() - began];
rows.push([
  `${hasCases ? "The course's" : "Our"} ${inputs.length} xgames cases in one process, from cold`,
  `${elapsed.toFixed(0)} ms (${cpu.toFixed(0)} ms of CPU)`,
]);

// The two take turns, so that a busy moment slows both.
const pairs = Array.from({ length: STARTS }, (_, index) => [
  wallMs(["-e", ""]),
  wallMs(["bin/xgames.js"], inputs[index % inputs.length]),
]);
const [bare, command] = [0, 1].map((which) => median(pairs.map((pair) => pair[which])));
rows.push([
  `One case through \`xgames\`, median of ${STARTS} of those`,
  `${command.toFixed(0)} ms, ${(command / bare).toFixed(2)} times bare Node's ${bare.toFixed(0)} ms`,
]);

for (const against of ["euclid", "riemann"])
  rows.push([
    `\`lookahead\` wins against \`${against}\`, ${BOARDS} boards from both seats`,
    `${(100 * (await winRate("lookahead", against, BOARDS))).toFixed(1)}%`,
  ]);
printTable(["Labyrinth", "Measured"], rows);
