// What a sandboxed script costs through the commands, beside the same run with a built-in.
import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { arena } from "../../src/arena.js";
import { against, figure, interleaved, printTable } from "./measure.js";
import { commandCost, file } from "./processes.js";

/** 22 bodies. Nothing drains the battery and the Player catches nobody, so no run ends early. */
const ENDLESS = file(
  "endless.json",
  JSON.stringify({
    robots: 14,
    homeBases: 0,
    obstacles: 6,
    playerSpeed: 0.1,
    robotsAvoidPlayer: true,
    idleDrain: 0,
    speedDrain: 0,
    bumpFee: 0,
  }),
);
const IDLE = file("idle.js", "export const act = () => ({ turn: 0, throttle: 0 });");

mkdirSync(file("class"));
for (let at = 0; at < 10; at++) file(`class/${at}.ts`, arena.seats.roles.player.starter);

const run = (controller) => () => {
  const flags = ["--scenario", ENDLESS, "--controller", controller, "--json"];
  const { ms, stdout } = commandCost(["run", "arena", ...flags]);
  return (1000 * ms) / JSON.parse(stdout).ticks;
};

const tournament = () => {
  const [out, matches] = [file("out"), file("out/matches")];
  rmSync(out, { recursive: true, force: true });
  const { ms } = commandCost(["tournament", "arena", file("class"), "--out", out]);
  const ticks = readdirSync(matches)
    .filter((name) => name.endsWith(".json"))
    .reduce((sum, name) => sum + JSON.parse(readFileSync(join(matches, name), "utf8")).ticks, 0);
  return (1000 * ms) / ticks;
};

const us = await interleaved({ builtIn: run("pilot"), idle: run(IDLE), tournament }, 5);
const row = (name, cost, most) => [name, figure(cost), against(cost / us.builtIn, { most })];
printTable(
  ["The arena", "CPU µs a tick, start-up included", "Over the built-in"],
  [
    ["`run`, the built-in pilot", figure(us.builtIn), ""],
    row("`run`, an idle script", us.idle, 1.85),
    row("`tournament`, 100 matches of a chasing script", us.tournament, 2),
  ],
);
