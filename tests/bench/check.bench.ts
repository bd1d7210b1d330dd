/** How long `tickfold check` takes to find and shrink each planted fault, start-up included. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PLANTED, shrunkTo } from "../effects/check/planted.js";
import { against, figure, median, printTable, wallMs } from "./measure.js";

const SEEDS = [1, 2, 3, 4, 5];
const folder = mkdtempSync(join(tmpdir(), "tickfold-check-"));

const check = async (args) => {
  const words = ["bin/tickfold.js", "check", ...args, "--record", join(folder, "failure.jsonl")];
  let report = "";
  const ms = await wallMs(() => {
    report = spawnSync(process.execPath, words, { encoding: "utf8" }).stdout;
  });
  return { seconds: ms / 1000, report };
};

const faults = [];
for (const [name, { plant }] of Object.entries(PLANTED)) {
  const args = await plant(folder);
  const found = [];
  for (const seed of SEEDS) {
    const { seconds, report } = await check([...args, "--seed", `${seed}`]);
    found.push({ seconds, ...shrunkTo(report) });
  }
  const worst = (part) => Math.max(...found.map((each) => each[part]));
  faults.push([
    name,
    `${figure(median(found.map(({ seconds }) => seconds)), 2)} s`,
    against(worst("seconds"), { most: 10 }, " s"),
    against(worst("bodies"), { most: 3 }, ""),
    worst("ticks"),
    worst("messages"),
  ]);
}
console.log(`Over ${SEEDS.length} seeds; the sizes are the largest of them.\n`);
printTable(["Planted fault", "Median", "Slowest", "Bodies", "Ticks", "Other messages"], faults);

const passes = [];
for (const line of [
  "arena",
  "arena --scenario swarm",
  "cars",
  "goofballs",
  "labyrinth",
  "lander",
]) {
  const { seconds, report } = await check(line.split(" "));
  passes.push([`\`check ${line}\``, `${figure(seconds, 2)} s`, report.replace(/\s+/g, " ").trim()]);
}
printTable(["Command", "Time", "Result"], passes);
rmSync(folder, { recursive: true });
