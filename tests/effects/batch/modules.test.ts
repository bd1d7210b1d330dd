import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { inShell, scratch, tickfold } from "../../command.js";
import { contentsOf, linesOf, pilot, resultsIn, writeAll } from "../tournament/classes.js";
import { inJavaScript, MISTAKEN, sprint } from "./tasks.js";

const CLASS = { "class/slow.js": inJavaScript(0.5), "class/fast.js": inJavaScript(2) };

const tournamentIn = (folder, ...args) =>
  tickfold(["tournament", ...args, "--workers", 1, "--out", "out"], { cwd: folder });

const meansIn = (folder) => linesOf(`${folder}/out`).map((row) => row.split(",", 3).join(" "));

const expectToRerun = (folder, { rerun, digest, score }) => {
  const again = JSON.parse(inShell(`${rerun} --json`, `${folder}/out`).stdout);
  expect([again.digest, again.task?.score ?? score]).toEqual([digest, score]);
};

it("ranks by a task's score, and plays an edited task again while its old matches still rerun", () => {
  const folder = writeAll(scratch().folder, {
    ...CLASS,
    "tasks/my sprint.js": `import { WORTH } from "../worth.js";\n${sprint().replace("10 *", "WORTH *")}`,
    "worth.js": "export const WORTH = 10;",
  });
  const play = () => tournamentIn(folder, "tasks/my sprint.js", "class", "--seeds", 1).stderr;
  expect(play()).toContain("2 to play");
  expect(meansIn(folder)).toEqual(["fast my sprint 200", "slow my sprint 50"]);
  const [before] = resultsIn(`${folder}/out`);

  writeAll(folder, { "worth.js": "export const WORTH = -1;" });
  expect(play()).toMatch(/2 to play[^]*had a version of the module that this run does not/);
  expect(meansIn(folder)).toEqual(["slow my sprint -5", "fast my sprint -20"]);
  expectToRerun(folder, before);
});

describe("a task that depends on more than its sources", () => {
  const worthFrom = (lines) => `${lines}\n${sprint().replace("10 *", "WORTH *")}`;
  const READING = worthFrom(`import fs from "node:fs";
    const WORTH = Number(fs.readFileSync(new URL("./worth.txt", import.meta.url), "utf8"));`);
  const withWorth = (files = {}) =>
    writeAll(scratch().folder, { ...CLASS, "t.js": READING, "worth.txt": "10", ...files });
  const ALONE = ["t.js", "class/fast.js", "--seeds", 1];

  it.each([
    ["tournament", ALONE, "standings.csv", (score) => `fast,t,${score},`],
    ["grade", ["lab.json", "class/fast.js"], "grades.csv", (score) => `fast,,${score},`],
    [
      "sweep",
      ["t.js", "--controller", "class/fast.js", "--seeds", 1],
      "sweep.csv",
      (score) => `fast.js,1,10,,${score},`,
    ],
  ])("is played again by %s, which says why", (command, args, sheet, rowFor) => {
    const tasks = [{ task: "./t.js", points: 1000, full: 1000, seeds: 1 }];
    const folder = withWorth({ "lab.json": JSON.stringify({ title: "Lab", tasks }) });
    const play = () => tickfold([command, ...args, "--out", "out"], { cwd: folder }).stderr;
    play();
    expect(linesOf(`${folder}/out`, sheet)[0]).toContain(rowFor(200));
    writeAll(folder, { "worth.txt": "3" });
    expect(play()).toMatch(
      /t\.js reads files itself, so every run plays.*\n.*: 1 to play\.\n(?!That)/,
    );
    expect(linesOf(`${folder}/out`, sheet)[0]).toContain(rowFor(60));
    expectToRerun(folder, resultsIn(`${folder}/out`)[0]);
  });

  it("is shared among shards and reused only under one --data-version", () => {
    const folder = withWorth();
    const play = (...flags) => tournamentIn(folder, "t.js", "class", "--seeds", 1, ...flags);
    expect(play("--shard", "1/2", "--data-version", "")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("--shard: t.js reads files itself"),
    });
    play("--shard", "1/2", "--data-version", "a");
    expect(play("--data-version", "a").stderr).toMatch(/^2 entries, 2 matches: 1 to play/);
    writeAll(folder, { "worth.txt": "3" });
    expect(play("--shard", "1/2", "--data-version", "b").stderr).toContain("This shard is done");
    play("--shard", "2/2", "--data-version", "b");
    expect(meansIn(folder)).toEqual(["fast t 60", "slow t 15"]);
  });

  it("has a package's file in its hash if it imports that by its path", () => {
    const folder = withWorth({
      "t.js": worthFrom('import { WORTH } from "./node_modules/worth/index.js";'),
      "node_modules/worth/index.js": "export const WORTH = 10;",
    });
    tournamentIn(folder, ...ALONE);
    expect(tournamentIn(folder, ...ALONE).stderr).toContain("0 to play");
    writeAll(folder, { "node_modules/worth/index.js": "export const WORTH = 3;" });
    tournamentIn(folder, ...ALONE);
    expect(meansIn(folder)).toEqual(["fast t 60"]);
  });
});

it("stops at a mistake in the task, with its line, and gives nobody a score", () => {
  const folder = writeAll(scratch().folder, { ...CLASS, "t.js": MISTAKEN });
  const { status, stderr } = tournamentIn(folder, "t.js", "class");
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/t\.js, line 11, at tick 3: .*seed 1/),
  ]);
  expect(existsSync(`${folder}/out/standings.csv`)).toBe(false);
});

it("enters another role, whose seats an entry fills and is scored over", () => {
  const robots = [{ frozen: true }, {}].map((more, at) => ({
    type: "robot",
    x: 500,
    y: 99 + 300 * at,
    ...more,
  }));
  const scenario = { idleDrain: 20, entities: [{ type: "player", x: 99, y: 99 }, ...robots] };
  const folder = writeAll(scratch().folder, { ...CLASS, "two.json": JSON.stringify(scenario) });
  const flags = ["--role", "robot", "--scenario", "two.json", "--seeds", 1];
  expect(tournamentIn(folder, "arena", "class/slow.js", ...flags).stderr).toContain(
    'no controller takes the role "player"',
  );
  // The Player's battery runs out, which is worth 100 to both, and 50 more to the one that is free.
  expect(meansIn(folder)).toEqual(["slow two 125"]);
  expectToRerun(folder, resultsIn(`${folder}/out`)[0]);
  expect(tournamentIn(folder, "arena", "class", "--role", "robo").stderr).toContain('mean "robot"');
});

const hasParallel = String(spawnSync("parallel", ["--version"]).stdout).startsWith("GNU parallel");

it("writes the same bytes in shards under GNU parallel", ({ skip }) => {
  skip(
    !hasParallel && process.env.CI !== "true",
    "install GNU parallel (Debian's parallel) to run it",
  );
  const folder = writeAll(scratch().folder, { "class/a.js": pilot(1), "class/b.js": pilot(2) });
  const args = ["lander", "class", "--scenario", "graded", "--seeds", "1..3"];
  tournamentIn(folder, ...args);
  const command = [process.execPath, resolve("bin/tickfold.js"), "tournament", ...args];
  const shards = ["--out", "shards", "--workers", "1", "--shard", "{}/2", ":::", "1", "2"];
  const ran = spawnSync("parallel", ["--quote", "--jobs", "2", ...command, ...shards], {
    cwd: folder,
    env: { ...process.env, HOME: folder },
  });
  expect(ran.status, String(ran.error ?? ran.stderr)).toBe(0);
  expect(contentsOf(`${folder}/shards`)).toEqual(contentsOf(`${folder}/out`));
});
