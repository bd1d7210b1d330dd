/** One small use of each command, as a person would make in a folder of their own. */
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { node, serveFolder, untilServing, writeFiles } from "./project.js";

/** The commands that a help text lists. */
export const commandsIn = (help) => new Set(help.match(/(?<=^ {2})[a-z][\w-]*/gm));

const ASSIGNMENT = {
  title: "Lab",
  tasks: [{ task: "lander/approach", points: 10, seeds: "1..1" }],
};

const fetched = async (address) => {
  const response = await fetch(address);
  expect(response.status, String(address)).toBe(200);
  return response.text();
};

/** The page, its script and its Launch are all there. It gives the Launch. */
const launchAt = async (address) => {
  const [, script] = /src="([^"]+)"/.exec(await fetched(address));
  await fetched(new URL(script, address));
  return JSON.parse(await fetched(`${address}launch.json`));
};

const expectBallAt = async (address) => {
  const { source, problem } = await launchAt(address);
  expect([source.name, problem]).toEqual(["ball.js", undefined]);
  expect(await fetched(`${address}module-${source.hash}.js`)).toContain("onKey");
};

/** It gives the commands that it ran. */
export const tryEveryCommand = async (bin, folder) => {
  const tried = new Set();
  const argsOf = (line) => {
    tried.add(line.split(" ")[0]);
    return [bin, ...line.split(" ")];
  };
  const printed = (line, input = "") => node(argsOf(line), folder, input);
  const served = async (line) =>
    (await untilServing(argsOf(`${line} --no-open --port 0`), folder)).address;
  const written = (path) => readFileSync(join(folder, path), "utf8");
  // `tickfold init` writes among the user's settings.
  vi.stubEnv("XDG_CONFIG_HOME", join(folder, ".config"));
  onTestFinished(() => void vi.unstubAllEnvs());

  cpSync("docs/examples/sketches/ball.js", join(folder, "ball.js"));
  await expectBallAt(await served("play ball.js"));
  const { digest } = JSON.parse(await printed("run ball.js --ticks 60 --record ball.jsonl --json"));
  expect(await printed("verify ball.jsonl --simulation ball.js")).toContain("identical (60 ticks)");
  expect(await printed("replay ball.jsonl --simulation ball.js --json")).toContain(digest);
  await printed("publish ball.js --out site");
  await expectBallAt(await serveFolder(join(folder, "site")));
  expect(await printed("check ball.js --runs 2")).toMatch(/^passed/);

  cpSync("docs/examples/controllers/brake.js", join(folder, "class/brake.js"));
  writeFiles(folder, { "lab.json": ASSIGNMENT });
  await printed("tournament lander class --seeds 1..2 --workers 2 --out ranked");
  expect(written("ranked/standings.csv")).toContain("brake");
  await printed("grade lab.json class --workers 1 --out graded");
  expect(written("graded/grades.csv")).toContain("brake");
  await printed("sweep lander --vary gravity=4,7 --seeds 1..1 --workers 1 --out swept");
  expect(written("swept/report.html")).toContain("gravity");
  expect(await printed("env lander", '{"reset":[7]}\n{"inspect":0}\n')).toContain('{"seed":7,');

  await printed("init lander mine");
  expect(written("mine/package.json")).toContain("lander");
  expect(await launchAt(await served("lander"))).toMatchObject({ simulation: "lander" });
  const game = readFileSync("docs/examples/labyrinth/game.txt", "utf8");
  expect(JSON.parse(await printed("labyrinth xgames", game))).toEqual(["cy"]);
  expect(await printed("help run")).toContain("--record");
  return tried;
};
