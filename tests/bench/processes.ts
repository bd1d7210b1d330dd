/** Timing the built command line, a process at a time. */
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folder = mkdtempSync(join(tmpdir(), "tickfold-bench-"));
process.once("exit", () => rmSync(folder, { recursive: true }));

/** A path in a folder that goes when the benchmark ends. */
export const file = (name, content) => {
  if (content !== undefined) writeFileSync(join(folder, name), content);
  return join(folder, name);
};

const METER = file(
  "meter.cjs",
  `process.once("exit", () => require("node:fs").writeSync(3, JSON.stringify(process.resourceUsage())));`,
);

/** The CPU milliseconds and peak megabytes of a Node process, with what it printed. */
export const nodeCost = (args, expected = 0) => {
  const { status, output } = spawnSync(process.execPath, ["-r", METER, ...args.map(String)], {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    encoding: "utf8",
  });
  const [, stdout, stderr, usage] = output;
  if (status !== expected) throw new Error(`node ${args.join(" ")}: exit ${status}: ${stderr}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(usage);
  return { ms: (userCPUTime + systemCPUTime) / 1000, megabytes: maxRSS / 1024, stdout };
};

export const commandCost = (args, expected) => nodeCost(["bin/tickfold.js", ...args], expected);

/** The arena at the density of its swarm, with nobody to end the run. */
export const crowd = (robots) => {
  const side = Math.ceil(Math.sqrt(robots * 15_000));
  return file(
    `crowd-${robots}.json`,
    JSON.stringify({ players: 0, robots, width: side, height: side }),
  );
};

export const CLASSIC_CAST = file("classic.json", '{"players":0}');
