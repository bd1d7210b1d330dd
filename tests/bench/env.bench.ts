/** Steps a second from Python, beside Gymnasium's own lander. */
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { findGymnasium, pythonEnvironment } from "../python/find.js";
import { against, figure, interleaved, printTable } from "./measure.js";

const python = findGymnasium("Box2D", "pygame");
if (python === undefined) {
  console.log("SKIPPED: it needs a Python with Gymnasium, Box2D and pygame. Set GYMNASIUM_PYTHON.");
  process.exit();
}

const stepper = spawn(python, ["-W", "ignore", "tests/bench/peers/gymnasium_steps.py"], {
  env: pythonEnvironment(),
  stdio: ["pipe", "pipe", "inherit"],
});
const replies = createInterface(stepper.stdout)[Symbol.asyncIterator]();
const reply = async () => JSON.parse((await replies.next()).value);
const speedOf = (name) => () => {
  stepper.stdin.write(`${name}\n`);
  return reply();
};

const version = await reply();
const names = ["peerSingle", "single", "peerVector", "vector"];
const { peerSingle, single, peerVector, vector } = await interleaved(
  Object.fromEntries(names.map((name) => [name, speedOf(name)])),
);
stepper.stdin.end();

const best = Math.max(peerSingle, peerVector);
printTable(
  ["Steps a second from Python, random actions, by the clock", "One environment", "64 at once"],
  [
    [`Gymnasium ${version}'s LunarLander-v3`, figure(peerSingle), figure(peerVector)],
    ["`lander/approach`", figure(single), figure(vector)],
    [
      "Against its best",
      against(single / best, { least: 1 }),
      against(vector / best, { least: 6 }),
    ],
  ],
);
console.log("LunarLander-v3's physics does more: Box2D solves a body with two jointed legs.");
