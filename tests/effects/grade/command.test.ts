import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { exampleAssignmentFiles } from "../../../src/model/assignment/example.js";
import { inShell, scratch, tickfold } from "../../command.js";
import { inJavaScript, inPython, MISTAKEN } from "../batch/tasks.js";
import { contentsOf, linesOf, writeAll } from "../tournament/classes.js";
import { ASSIGNMENT, HIDDEN, lab, SPY } from "./lab.js";

const gradeIn = (folder, ...args) =>
  tickfold(["grade", "lab/assignment.json", ...args], { cwd: folder });
const textIn = (...path) => readFileSync(join(...path), "utf8");

it("grades a Canvas download, and tells each student all but the hidden task", () => {
  const folder = lab();
  const out = join(folder, "out");
  const { status, stderr } = gradeIn(folder, "class.zip", "--out", "out", "--workers", 1);
  expect([status, stderr]).toEqual([
    0,
    expect.stringContaining("handed in late, and graded in full: late"),
  ]);
  expect(textIn(out, "grades.csv").split("\n")).toEqual([
    "\ufeffname,id,total,secret,near,far,problem",
    "first,11,35,5,10,20,",
    "late,12,10,2.5,2.5,5,",
    'partial,13,5,0,5,0,"secret and far: no far.py, far.js or far.ts"',
    'spy,14,10,0,10,0,"secret: crash | far: crash at far.js, line 3: <b>range 80 (1 seed)"',
    expect.stringMatching(/^typed,15,0,0,0,0,.*only a text entry/),
    "",
  ]);
  expect(textIn(out, "canvas.csv")).toMatch(
    /^\ufeffStudent,ID,Section,Lab <1>\nfirst,11,,35\nlate,12,,10\n/,
  );

  // The markers are there to be found, in what only the teacher gets.
  expect(textIn(out, "report.html")).toMatch(/902100[^]*PLANTED[^]*range 4242/);
  const pages = readdirSync(join(out, "feedback"));
  expect(pages).toHaveLength(5);
  for (const page of pages) expect(textIn(out, "feedback", page)).not.toMatch(HIDDEN);
  const page = textIn(out, "feedback/spy-14.html");
  for (const told of [
    "Time ran out at tick 10.",
    "tick 4: crash at far.js, line 3: &lt;b&gt;range 80",
    "tick 3: &lt;i&gt;range 80\ntick 4: &lt;i&gt;range 80",
    'href="https://example.org/lab/#challenge=2&amp;seed=3"',
    "Hidden task 1",
  ])
    expect(page).toContain(told);

  const [, flags] = /<code>tickfold play (tasks\/far[^<]*)/.exec(page);
  const atHome = inShell(
    `tickfold run ${flags} --json`,
    writeAll(join(folder, "lab"), { "far.js": SPY }),
  );
  expect(JSON.parse(atHome.stdout).faults).toMatchObject([{ tick: 4, line: 3 }]);

  for (const shard of ["2/2", "1/2"])
    gradeIn(folder, "class.zip", "--out", "shards", "--shard", shard, "--workers", 1);
  expect(contentsOf(join(folder, "shards"))).toEqual(contentsOf(out));
});

it("plays again only the task whose file has changed, and keeps a comment on a feedback page", () => {
  const folder = writeAll(lab(), {
    "class/a/near.js": inJavaScript(1),
    "class/a/far.js": inJavaScript(1),
  });
  const grade = () => gradeIn(folder, "class", "--out", "out", "--workers", 1).stderr;
  expect(grade()).toContain("5 matches: 5 to play");
  writeAll(folder, { "class/a/near.js": inJavaScript(0.5), "out/feedback/a.html": "Well done." });
  const again = grade();
  expect(again).toContain("5 matches: 2 to play");
  expect(textIn(folder, /kept as (.*)\.$/m.exec(again)[1])).toBe("Well done.");
  expect(linesOf(join(folder, "out"), "grades.csv")).toEqual(["a,,20,5,5,10,"]);
});

it("lists each student's files in a dry run, and refuses bad usage, all without writing", () => {
  const folder = lab();
  const tasks = [{ task: "arena", points: 1 }];
  writeAll(folder, { "plain.json": JSON.stringify({ ...ASSIGNMENT, tasks }) });
  const before = contentsOf(folder);
  const { stdout } = gradeIn(folder, "class.zip", "--dry-run");
  expect(stdout).toMatch(/^first +near +Near\.py$[^]*^partial +far +no far\.py/m);
  for (const [args, cause] of [
    ["lab/assignment.json class.zip --out lab", "it holds files that are not a grading's"],
    ["lab/assignment.json class.zip --autograder a.zip", "it takes only the assignment"],
    ["plain.json class.zip --out out", 'plain.json: tasks[0]: "arena" is a simulation'],
  ]) {
    const { status, stderr } = tickfold(["grade", ...args.split(" ")], { cwd: folder });
    expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(contentsOf(folder)).toEqual(before);
});

it.skipIf(process.platform === "win32")(
  "grades in a copy of Gradescope's layout, from the zip alone",
  () => {
    const folder = lab();
    expect(gradeIn(folder, "--autograder", "autograder.zip").status).toBe(0);
    const root = scratch().folder;
    const run = (command, ...args) =>
      spawnSync(command, args, {
        cwd: root,
        encoding: "utf8",
        env: { PATH: `${dirname(process.execPath)}:/usr/bin:/bin` },
      });
    expect(run("unzip", "-q", join(folder, "autograder.zip"), "-d", "source").status).toBe(0);
    expect(run("bash", "-n", "source/setup.sh").status).toBe(0);
    copyFileSync(join(root, "source/run_autograder"), join(root, "run_autograder"));
    mkdirSync(join(root, "results"));
    writeAll(root, { "submission/near.py": inPython(0.5), "submission/far.ts": SPY });

    expect(run("./run_autograder")).toMatchObject({ status: 0, stdout: "", stderr: "" });
    expect(readdirSync(join(root, "results"))).toEqual(["results.json"]);
    const results = textIn(root, "results/results.json");
    expect(results).not.toMatch(HIDDEN);
    expect(JSON.parse(results)).toMatchObject({
      score: 5,
      tests: [
        { name: "Hidden task 1", score: 0, max_score: 5, visibility: "after_published" },
        { name: "Near", score: 5, max_score: 10, visibility: "visible" },
        { name: "Far", score: 0, max_score: 20, output: expect.stringContaining("far.ts, line 3") },
      ],
    });

    writeAll(root, { "source/assignment/tasks/secret.js": MISTAKEN });
    const { status, stdout, stderr } = run("./run_autograder");
    expect([status, existsSync(join(root, "results/results.json"))]).toEqual([2, false]);
    expect(stdout + stderr).not.toMatch(HIDDEN);
    expect(textIn(root, "tickfold.log")).toContain("secret.js, line 11");
  },
);

it("grades the example assignment, whose first student earns nearly all of it", () => {
  const folder = writeAll(scratch().folder, exampleAssignmentFiles());
  const args = ["grade", "assignment.json", "submissions", "--out", "out", "--workers", 1];
  expect(tickfold(args, { cwd: folder }).status).toBe(0);
  const [a, b, c] = linesOf(join(folder, "out"), "grades.csv").map((row) => row.split(","));
  expect(Number(a[2])).toBeGreaterThan(23);
  expect(Number(b[2])).toBeLessThan(Number(a[2]));
  expect(c.join()).toMatch(/^student-c,,0,.*no avoid\.py.*park\.py, line 5: KeyError/);
});

it("leaves no earlier canvas.csv or feedback page under its name beside newer grades", () => {
  const folder = writeAll(lab(), {
    "canvas/first_11_901_near.js": inJavaScript(0.5),
    "canvas/second_12_902_near.js": inJavaScript(0.5),
    "mended/first/near.js": inJavaScript(1),
    "mended/second/near.js": inJavaScript(1),
  });
  gradeIn(folder, "canvas", "--out", "out", "--workers", 1);
  const earlier = textIn(folder, "out/canvas.csv");
  const { stderr } = gradeIn(folder, "mended", "--out", "out", "--workers", 1);
  const [, kept] = /canvas\.csv is an earlier run's.* kept as (.*)\.$/m.exec(stderr);
  expect(textIn(folder, kept)).toBe(earlier);
  expect(existsSync(join(folder, "out/canvas.csv"))).toBe(false);
  const pagesIn = (path) => Object.keys(contentsOf(join(folder, path))).sort();
  expect(pagesIn("out/feedback")).toEqual(["first.html", "second.html"]);
  expect(pagesIn("out/kept/feedback").join()).toMatch(/^first-11-\w+\.html,second-12-\w+\.html$/);
});
