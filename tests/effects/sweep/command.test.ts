import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { inShell, launch, refusalOf, scratch, tickfold } from "../../command.js";
import { inJavaScript, sprint } from "../batch/tasks.js";
import { contentsOf, linesOf, pilot, resultsIn, writeAll } from "../tournament/classes.js";
import { WALKER } from "./sketches.js";

const sweepIn = (folder, line) => {
  const ran = tickfold(["sweep", ...line.split(" ")], { cwd: folder });
  expect(ran.status, ran.stderr).toBe(0);
  return ran;
};

const sheetIn = (folder) =>
  readFileSync(join(folder, "out/sweep.csv"), "utf8").slice(1).trimEnd().split("\n");

const expectLastToRerun = (folder) => {
  const [digest, , , rerun] = linesOf(join(folder, "out"), "matches.csv")
    .at(-1)
    .split(",")
    .slice(-4);
  expect(JSON.parse(inShell(`${rerun} --json`, join(folder, "out")).stdout).digest).toBe(digest);
};

it("lays the varied fields over a task's own, and gives its score and tally", () => {
  const folder = writeAll(scratch().folder, {
    "t.js": sprint(),
    "fast.js": inJavaScript(9),
    "bad.js": "",
  });
  const { stderr } = sweepIn(
    folder,
    "t.js --vary robotSpeed=1,2 --controller bad.js --controller fast.js --seeds 4 --workers 1 --out out",
  );
  expect(sheetIn(folder)).toEqual([
    "robotSpeed,controller,seed,ticks,result,score,distance",
    "1,bad.js,4,0,,0,0",
    "1,fast.js,4,10,,100,10",
    "2,bad.js,4,0,,0,0",
    "2,fast.js,4,10,,200,20",
  ]);
  expect(stderr).toContain("The controller failed in 2 runs");
  expectLastToRerun(folder);
});

it("sweeps a sketch's settings, and keeps apart columns that would share a name", () => {
  const folder = writeAll(scratch().folder, { "walker.js": WALKER });
  sweepIn(
    folder,
    "walker.js --vary stride=50,1 --vary seed=7 --vary coat==A1 --ticks 30 --seeds 1 --workers 1 --out out",
  );
  expect(sheetIn(folder)).toEqual([
    "stride,seed (2),coat,controller,seed,ticks,result,score,walked,ticks (2)",
    "50,7,'=A1,,1,2,ended,,100,many",
    "1,7,'=A1,,1,30,,,30,many",
  ]);
  expectLastToRerun(folder);
});

it("refuses a bad value before anything runs", () => {
  const { folder } = scratch();
  const args = ["sweep", "lander", "--vary", "gravity=4,heavy", "--out", "out"];
  expect(refusalOf(args, { cwd: folder })).toMatch(
    /--vary: gravity: expected a number .* found "heavy"/,
  );
  expect(existsSync(join(folder, "out"))).toBe(false);
});

it("writes the same bytes with one worker or two, in shards, and after a kill", async () => {
  const folder = writeAll(scratch().folder, { "mine.js": pilot(1) });
  const line =
    "lander --scenario graded --vary gravity=4,10 --controller autopilot --controller mine.js --seeds 1..4";
  const written = (out) => contentsOf(join(folder, out));
  sweepIn(folder, `${line} --workers 1 --out out`);
  expect(sheetIn(folder)[1]).toMatch(/^4,autopilot,1,\d+,landed,1\d\d$/);
  sweepIn(folder, `${line} --workers 2 --out two`);
  for (const shard of ["2/2", "1/2"])
    sweepIn(folder, `${line} --workers 1 --shard ${shard} --out shards`);

  const killed = launch(["sweep", ...line.split(" "), "--workers", 1, "--out", "killed"], {
    cwd: folder,
  });
  const done = () =>
    existsSync(join(folder, "killed/matches")) && resultsIn(join(folder, "killed")).length;
  await vi.waitUntil(done, { timeout: 40_000, interval: 2 });
  killed.child.kill("SIGKILL");
  await killed.exited;
  const left = 16 - done();
  expect(left).toBeGreaterThan(0);
  expect(sweepIn(folder, `${line} --workers 1 --out killed`).stderr).toContain(
    `16 runs: ${left} to play`,
  );
  for (const out of ["two", "shards", "killed"]) expect(written(out), out).toEqual(written("out"));
});

it("gives a sketch's nested numbers a column, and names a setting that changes nothing", () => {
  const { folder, file } = scratch();
  file(
    "nested.js",
    `import { sketch } from "tickfold";
    export default sketch({
      settings: { step: 1, unused: 1 },
      init: { stats: { count: 0 }, list: [1] },
      onTick: ({ stats, list }, { settings }) => ({ list, stats: { count: stats.count + settings.step } }),
      draw: () => [],
    });`,
  );
  const line = "sweep nested.js --vary step=1,2 --vary unused=1,2 --seeds 1..1 --ticks 5 --out out";
  const { stderr } = tickfold(line.split(" "), { cwd: folder });
  expect(readFileSync(file("out/sweep.csv"), "utf8")).toMatch(
    /,stats\.count\r?\n.*,5\r?\n[^]*,10\r?\n$/,
  );
  expect(stderr.match(/Varying \w+/g)).toEqual(["Varying unused"]);
});
