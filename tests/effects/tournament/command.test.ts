import { existsSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, vi } from "vitest";
import { cars } from "../../../src/cars.js";
import { launch, scratch, tickfold, tickfoldJson } from "../../command.js";
import { contentsOf, DRIVER, linesOf, pilot, resultsIn } from "./classes.js";
import { SMALL_CAR_PARK, UNRULY, writeAll, zipped } from "./classes.js";

const tournament = (...args) => {
  const ran = tickfold(["tournament", ...args.flat()]);
  expect(ran.status, ran.stderr).toBe(0);
  return ran;
};

const expectToRerun = (out, { rerun, digest }) =>
  expect(tickfoldJson(rerun.split(" ").slice(1), { cwd: out }).digest).toBe(digest);

it("seats both languages at one table, and reruns it from the stored sources", () => {
  const { file } = scratch();
  const out = file("out");
  const folder = writeAll(file("class"), {
    "ada.js": DRIVER,
    "bo/main.py": `${cars.seats.roles.driver.pythonStarter}\nimport helper\n`,
    "bo/helper.py": 'NOTE = open("data/note.txt").read()',
    "bo/data/note.txt": "Mind the kerb.",
  });
  const scenario = file("small.json", SMALL_CAR_PARK);
  tournament(["cars", folder, "--scenario", scenario, "--seeds", "1..1", "--out", out]);
  expect(
    linesOf(out)
      .map((row) => row.split(",")[0])
      .sort(),
  ).toEqual(["ada", "bo"]);
  expect(linesOf(out).join()).not.toContain("Error");
  expectToRerun(out, resultsIn(out)[0]);
});

it("gives each of an unruly class of 30 its row", () => {
  const { file } = scratch();
  const out = file("out");
  const { stderr } = tournament(
    ["lander", file("class.zip", zipped(UNRULY)), "--scenario", "graded", "--seeds", "1..2"],
    ["--budget", 100_000, "--workers", 1, "--out", out],
  );
  const rows = linesOf(out);
  const rowOf = (start) => rows.find((row) => row.startsWith(`${start},graded,`));
  expect(rows).toHaveLength(30);
  expect(rowOf("endless")).toMatch(/,2,0,0,2,0,0,"timeout at endless.js, line 2/);
  expect(rowOf("hog")).toMatch(/,2,0,0,0,2,0,"?memory/);
  expect(rowOf("syntax")).toMatch(/,2,0,2,0,0,0,"crash at syntax.ts, line 2: SyntaxError/);
  expect(rowOf("empty")).toMatch(/,2,0,2,0,0,0,"crash/);
  expect(rowOf("cheat")).toMatch(/,2,0,0,0,0,2,"illegal/);
  expect(rowOf("essay")).toBe(
    'essay,graded,,,,0,0,0,0,0,0,"no JavaScript, TypeScript or Python file, only ""answer.txt""; hand in the code as a .js, .ts or .py file",,,,',
  );
  expect(rowOf("broken")).toContain("not a zip");
  for (const name of ["'=SUM(A1)", "<b>x", "CON", "Kim", "kim", "José", '"a,""b"";c"', "folder"])
    expect(rowOf(name), name).toMatch(/,2,\d,0,0,0,0,,(,\d+){3}$/);
  expect(readFileSync(join(out, "standings.csv"), "utf8")).toMatch(/^\ufeffname,scenario,mean,/);
  for (const stray of [".DS_Store", "__MACOSX", "README.md"])
    expect(stderr).toContain(`passed over ${stray}`);

  for (const path of Object.keys(contentsOf(out))) expect(path).toMatch(/^[\w./\\-]+$/);
  for (const name of ["<b>x", "folder"])
    expectToRerun(
      out,
      resultsIn(out).find(({ seats }) => seats[0].name === name),
    );
});

it("writes the same bytes with one worker or two, in shards, in any order, and after a kill", async () => {
  const { file } = scratch();
  const files = {
    "a.js": DRIVER,
    "b.js": DRIVER.replace("/ 20", "/ 30"),
    "c.js": "",
    "d/x.txt": "",
  };
  const backwards = Object.fromEntries(Object.entries(files).toReversed());
  const [folder, zip] = [writeAll(file("class"), files), file("class.zip", zipped(backwards))];
  const flags = ["--scenario", file("small.json", SMALL_CAR_PARK), "--seeds", "1..5"];
  const argsFor = (out, ...more) => ["cars", folder, ...flags, "--out", file(out), ...more];
  const start = (...args) => launch(["tournament", ...argsFor(...args)]);

  tournament(argsFor("one", "--workers", 1));
  const expected = contentsOf(file("one"));
  expect(Object.keys(expected).filter((path) => path.endsWith(".gz"))).toHaveLength(15);

  tournament("cars", zip, flags, "--out", file("two"), "--workers", 2);
  expect(contentsOf(file("two"))).toEqual(expected);

  // They run at once, so each also loads the machine for the others.
  const shards = [1, 2, 3].map((index) => start("shards", "--shard", `${index}/3`, "--workers", 1));
  for (const { exited, output } of shards) expect((await exited)[0], output.stderr).toBe(0);
  expect(contentsOf(file("shards"))).toEqual(expected);

  const killed = start("killed", "--workers", 1);
  await vi.waitUntil(() => existsSync(file("killed/matches")) && resultsIn(file("killed")).length, {
    timeout: 40_000,
    interval: 2,
  });
  killed.child.kill("SIGKILL");
  await killed.exited;
  const done = resultsIn(file("killed")).length;
  expect(done).toBeLessThan(15);
  expect(tournament(argsFor("killed")).stderr).toContain(`15 matches: ${15 - done} to play`);
  expect(contentsOf(file("killed"))).toEqual(expected);
});

it("plays again only a changed submission's matches, and those that are damaged", () => {
  const { file } = scratch();
  const folder = writeAll(file("class"), { "a.js": pilot(1), "b.js": pilot(2), "c.js": pilot(3) });
  const grade = (out = "out") =>
    tournament("lander", folder, "--seeds", "1..2", "--workers", 1, "--out", file(out)).stderr;
  expect(grade()).toContain("the scenario classic starts alike on the first and the last seed");

  const [recording, , , result] = readdirSync(file("out/matches")).sort().toReversed();
  rmSync(file(`out/matches/${recording}`));
  writeFileSync(file(`out/matches/${result}`), '{"seed":');
  expect(grade()).toContain("6 matches: 2 to play");

  writeAll(folder, { "b.js": pilot(9) });
  expect(grade()).toContain("6 matches: 2 to play");
  grade("fresh");
  expect(contentsOf(file("out"))).toMatchObject(contentsOf(file("fresh")));
});

it("cannot tell identical drivers apart, though their means differ, but can tell one that crashes", () => {
  const { file } = scratch();
  const folder = writeAll(file("class"), {
    ...Object.fromEntries(["a", "b", "c", "d"].map((name) => [`${name}.js`, DRIVER])),
    "empty.js": "",
  });
  const flags = ["--scenario", "docs/examples/class/quick.json", "--workers", 1];
  expect(tickfold(["tournament", "cars", folder, ...flags, "--out", file("out")]).status).toBe(0);
  const ranks = linesOf(file("out")).map((row) => row.split(",").slice(-3).join(" "));
  expect(ranks).toEqual(["1 1 4", "2 1 4", "3 1 4", "4 1 4", "5 5 5"]);
});

it("keeps a class's standings when one student is regraded in the same folder", () => {
  const { file } = scratch();
  const folder = writeAll(file("class"), { "a.js": pilot(1), "b.js": pilot(2) });
  const grade = (what) =>
    tournament("lander", what, "--seeds", "1..1", "--workers", 1, "--out", file("out"));
  grade(folder);
  const whole = readFileSync(file("out/standings.csv"), "utf8");
  const [kept] = /standings-\w+\.csv/.exec(grade(file("class/a.js")).stderr);
  expect(readFileSync(file(`out/${kept}`), "utf8")).toBe(whole);
});

it("grades a project whose entry lies in a subfolder, on a landscape file", () => {
  const brake = readFileSync("docs/examples/controllers/brake.js", "utf8");
  const { file } = scratch();
  const folder = writeAll(file("class"), {
    "a/src/index.js": brake,
    "a/vite.config.js": "",
    "b.js": brake,
  });
  const ground = file("ground.txt", "0 400\n640 400\n");
  tournament(
    "lander",
    folder,
    "--scenario",
    ground,
    "--seeds",
    "1..1",
    "--workers",
    1,
    "--out",
    file("out"),
  );
  const [a, b] = linesOf(file("out"));
  expect(a).toMatch(/^a,ground,[1-9]/);
  expect(a.split(",").slice(1, 6)).toEqual(b.split(",").slice(1, 6));
});

it("gives a student with one file the grader's exact rows, scenario by scenario", () => {
  const { file } = scratch();
  const folder = writeAll(file("class"), { "mine.js": DRIVER, "other.js": "" });
  const flags = ["--against", "greedy", "--seeds", "1..2", "--workers", 1];
  const [open, hidden] = ["open", "hidden"].map((name, at) => [
    "--scenario",
    file(`${name}.json`, JSON.stringify({ cars: 2 + at, timeLimit: 120 })),
  ]);
  tournament("cars", folder, flags, open, hidden, "--out", file("grader"));
  const asWindowsSavesIt = `\ufeff${DRIVER.replaceAll("\n", "\r\n")}`;
  tournament("cars", file("mine.js", asWindowsSavesIt), flags, open, "--out", file("home"));

  const graded = linesOf(file("grader"));
  expect(graded.map((row) => row.split(",", 2).join()).join(" ")).toBe(
    "mine,open other,open mine,hidden other,hidden",
  );
  expect(linesOf(file("home"))).toEqual([graded[0]]);
  expect(graded[0]).toMatch(/^mine,open,[1-9]/);
});

it.each([
  ["arena", "export const act = () => ({});", { robots: 2 }],
  ["cars", DRIVER, { cars: 4, timeLimit: 80 }],
  [
    "labyrinth",
    'export const act = ({ call }) => (call === "take-turn" ? "PASS" : "void");',
    { players: 3 },
  ],
])("keeps %s recordings that verify, and commands that play them again", (id, source, scenario) => {
  const { file } = scratch();
  const out = file("out");
  tournament(
    [id, writeAll(file("class"), { "a.js": source, "b.js": source }), "--seeds", 3, "--out", out],
    ["--scenario", file("my own.json", JSON.stringify(scenario)), "--workers", 1],
  );
  const recordings = linesOf(out, "matches.csv").map((row) => row.split(",").at(-2));
  expect(tickfold(["verify", ...new Set(recordings)], { cwd: out }).status).toBe(0);
  expectToRerun(out, resultsIn(out)[0]);
});

it("stops a script whose work no step counts, and goes on", () => {
  const { file } = scratch();
  const stuck = `export function act() {
    const text = "a".repeat(1e7), sought = "a".repeat(1e5) + "b";
    for (;;) text.indexOf(sought);
  }`;
  const folder = writeAll(file("class"), { "stuck.js": stuck, "sound.js": pilot(1) });
  tournament("lander", folder, "--seeds", 1, "--budget", 10_000, "--out", file("out"));
  expect(linesOf(file("out"))).toEqual([
    expect.stringMatching(/^sound,.*,0,0,0,0,,,1,,$/),
    expect.stringMatching(/^stuck,.*,0,1,0,0,.*more than 3 counted seconds/),
  ]);
});

it("lists each submission in a dry run, and writes nothing", () => {
  const { file } = scratch();
  const { stdout } = tournament(
    ["lander", file("class.zip", zipped(UNRULY)), "--dry-run"],
    ["--budget", 100_000, "--out", file("out")],
  );
  expect(stdout.trimEnd().split("\n")).toHaveLength(31);
  expect(stdout).toMatch(/^folder +index\.js$/m);
  expect(stdout).toMatch(/^syntax +syntax\.ts +crash at syntax.ts, line 2: SyntaxError/m);
  expect(stdout).toMatch(/^essay +no JavaScript, TypeScript or Python file, only "answer.txt"/m);
  expect(existsSync(file("out"))).toBe(false);
});

it("takes a student's own folder, or its index, as one entry with the folder's name", () => {
  const folder = writeAll(scratch().file("mine"), { "index.js": pilot(1), "package.json": "{}" });
  for (const path of [folder, join(folder, "index.js")])
    expect(tournament("lander", path, "--dry-run").stdout).toMatch(/problem\nmine +index\.js\n$/);
});

it("refuses bad usage, and any folder in which it could do harm", () => {
  const { folder, file } = scratch();
  writeAll(folder, {
    "class/a.js": DRIVER,
    "mine/index.js": DRIVER,
    "thesis/report.html": "mine",
    "other/tournament.json": '{"tickfold":1,"tournament":"lander"}',
  });
  symlinkSync(file("class"), file("alias"), "junction");
  const before = contentsOf(folder);
  for (const [args, cause] of [
    ["cars class", "--out is missing"],
    ["goofballs class --out new", "no seats"],
    ["cars class --out thesis", "thesis: it holds files that are not a tournament's"],
    ["cars class --out other", 'a tournament of "lander"'],
    ["cars class --out alias/results", "among the submissions"],
    ["cars mine/index.js --out mine/results", "among the submissions"],
    ["cars class --out .", "it holds the submissions"],
    ["cars class --out thesis/report.html", "not a folder"],
    ["cars class --out new --against gready", 'did you mean "greedy"'],
    ["cars class --out new --against exec:bot", "name a built-in or a script"],
    ["cars class --out new --scenario musical --scenario musical", 'two are named "musical"'],
    ["arena class --out new --scenario swarm", 'no "player" seat'],
    ["cars class --out new --seeds 1..4000000000", "the limit is 1,000,000"],
  ]) {
    const { status, stderr } = tickfold(["tournament", ...args.split(" ")], { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(contentsOf(folder)).toEqual(before);
});
