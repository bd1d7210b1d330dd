// How soon a user can begin: the page's first load, and the command line beside bare Node.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { FIRST_LOAD_LIMIT_KB, firstLoad } from "../package/first-load.js";
import { against, figure, interleaved, printTable, wallMs } from "./measure.js";

const { files, kilobytes } = firstLoad();
printTable(
  ["First load", "Gzipped"],
  [[`${files.length} files`, against(kilobytes, { most: FIRST_LOAD_LIMIT_KB }, " kB")]],
);

const BARE = "node -e 0";
const COMMANDS = {
  [BARE]: ["-e", "0"],
  "tickfold --version": ["bin/tickfold.js", "--version"],
  "tickfold run arena --ticks 1": ["bin/tickfold.js", "run", "arena", "--ticks", "1"],
  "tickfold replay": ["bin/tickfold.js", "replay", "tests/recordings/lander.jsonl"],
  xgames: ["bin/xgames.js"],
};
const input = readFileSync("docs/examples/labyrinth/game.txt");

// Node reads extra certificates as it starts, which can triple its time and would hide ours.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

const timer = (args) => () =>
  wallMs(() => {
    const { status, stderr } = spawnSync(process.execPath, args, { input, env, encoding: "utf8" });
    if (status !== 0) throw new Error(`node ${args.join(" ")}: ${stderr}`);
  });

const timers = Object.entries(COMMANDS).map(([name, args]) => [name, timer(args)]);
const times = await interleaved(Object.fromEntries(timers), 31);
printTable(
  ["Start", "Median", "More than bare Node"],
  Object.entries(times).map(([name, ms]) => [
    `\`${name}\``,
    `${figure(ms)} ms`,
    name === BARE ? "" : against(ms - times[BARE], { most: 60 }, " ms"),
  ]),
);
