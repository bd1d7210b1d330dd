/** Challenges, and an assignment's published site. */
import { copyFileSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import axe from "axe-core";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { refusalOf, scratch, tickfold } from "../command.js";
import { serveFolder, writeFiles } from "../package/project.js";
import { DESKTOP, inBrowser, newTab, openApp, PHONE } from "./page.js";
import { violations } from "./violations.js";

const it = inBrowser();

it("scores a challenge on all its seeds, shows the worst, and keeps the progress", async () => {
  const app = await openApp(["play"], { before: axe.source, dark: true });
  await app.click("Challenges");
  await app.sees("0 of");
  expect(await violations(app)).toEqual([]);
  await app.page.click(".ladder button");
  await app.click("Run all 10 seeds");
  await app.sees("it takes 90 to solve it");
  const [, seed] = /Watch the worst, seed (\d+)/.exec(await app.text());
  await app.click(`Watch the worst, seed ${seed}`);
  await app.untilTick(3);
  await app.click("Status");
  await app.sees(`Seed ${seed}\n`);

  await app.open("tests/challenges/arena/avoid.py");
  await app.click("Run all 10 seeds");
  await app.sees("Solved!");
  expect(await violations(app)).toEqual([]);
  await app.page.reload();
  await app.sees("Solved!");
  await app.sees("def act", ".editor");
  await app.click("Challenges");
  await app.sees("1 of");
});

const lab = () => {
  const { folder, file } = scratch();
  tickfold(["init", "assignment", folder], {
    env: { ...process.env, XDG_CONFIG_HOME: file("config") },
  });
  return { cwd: folder, file };
};

const PUBLISH = ["publish", "assignment.json", "--out", "site"];

it("keeps apart the work done on two sites of one host, and offers it on the other", async () => {
  const { cwd, file } = lab();
  for (const site of ["a", "b"])
    tickfold(["publish", "assignment.json", "--out", `sites/${site}`], { cwd });
  const [address, tab] = await Promise.all([serveFolder(file("sites")), newTab()]);
  const visit = async (path) => {
    await tab.page.goto(address + path);
    await tab.page.locator(".ladder button").click();
    await tab.page.waitForSelector("dialog", { hidden: true });
    await tab.sees("act", ".editor");
  };
  await visit("a/");
  await tab.open(file("mine.js", "export const act = () => 'only on a';"));
  await tab.sees("only on a", ".editor");
  await visit("b/");
  expect(await tab.text(".editor")).not.toContain("only on a");
  await visit("a/index.html");
  await tab.sees("only on a", ".editor");

  // A site that is published again under another title still offers the work, and leaves it in place.
  const assignment = JSON.parse(readFileSync(file("assignment.json"), "utf8"));
  file("assignment.json", JSON.stringify({ ...assignment, title: "100% renamed" }));
  tickfold(["publish", "assignment.json", "--out", "sites/a"], { cwd });
  await visit("a/");
  await tab.sees("1 program from your other assignments", ".panel");
  await tab.page.click(".earlier summary");
  await tab.page.evaluate(axe.source);
  for (const [value, { width, height }] of [
    ["dark", PHONE],
    ["dark", DESKTOP],
    ["light", PHONE],
    ["light", DESKTOP],
  ]) {
    await tab.page.emulateMediaFeatures([{ name: "prefers-color-scheme", value }]);
    await tab.page.setViewport({ width, height });
    expect(await violations(tab), JSON.stringify([value, width])).toEqual([]);
  }
  await tab.sees(assignment.title, ".earlier");
  await tab.page.click(".earlier button");
  await tab.sees("only on a", ".editor");
  await visit("b/");
  await tab.sees("2 programs from your other assignments", ".panel");
  await tab.page.click(".earlier summary");
  await tab.sees("100% renamed", ".earlier");
});

it("shows each student the grader's points, for what they hand in", async () => {
  const { cwd, file } = lab();
  tickfold(PUBLISH, { cwd });
  const address = await serveFolder(file("site"));
  const shown = {};
  mkdirSync(file("class"));
  const screens = {
    "student-a": { viewport: PHONE },
    "student-b": { dark: true },
    "student-c": {},
  };
  for (const [student, options] of Object.entries(screens)) {
    const tab = await newTab(options);
    await tab.page.evaluateOnNewDocument(axe.source);
    await tab.page.goto(address);
    for (const name of readdirSync(file(`submissions/${student}`))) {
      await tab.page
        .locator(`.ladder li:nth-child(${name.startsWith("avoid") ? 1 : 2}) button`)
        .click();
      await tab.page.waitForSelector("dialog", { hidden: true });
      await tab.open(file(`submissions/${student}/${name}`));
      await tab.sees("readings", ".editor");
      await tab.click("Lab 1: tasks and points");
    }
    await tab.click("Score all");
    await tab.sees("The grader will give you");
    shown[student] = await tab.page.$$eval(".ladder .result", (all) =>
      all.map((each) => parseFloat(each.textContent)),
    );
    expect(await violations(tab)).toEqual([]);
    await tab.click("Download what to hand in");
    copyFileSync((await tab.downloaded()).path, file(`class/${student}.zip`));
  }
  tickfold(["grade", "assignment.json", "class", "--out", "results"], { cwd });
  const rows = readFileSync(file("results/grades.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  const graded = rows
    .map((row) => row.split(","))
    .map(([name, , , ...points]) => [name, points.slice(0, 2).map(Number)]);
  expect(Object.fromEntries(graded)).toEqual(shown);
  expect(new Set(Object.values(shown).flat()).size).toBeGreaterThan(3);

  const linked = await newTab();
  await linked.page.goto(`${address}#challenge=2&seed=3`);
  await linked.sees("Drive up to the wall");
  await linked.click("Status");
  await linked.sees("Seed 3");
});

test("a published site holds nothing of a hidden task", () => {
  const { cwd, file } = lab();
  const edited = (name, from, to) => ({
    [name]: readFileSync(file(name), "utf8").replace(from, to),
  });
  const hidden = {
    task: "arena/avoid",
    points: 1,
    seeds: "918273..918274",
    file: "avoid",
    hidden: true,
  };
  const assignment = JSON.parse(readFileSync(file("assignment.json"), "utf8"));
  const withTasks = (tasks) => ({ "assignment.json": { ...assignment, tasks } });
  writeFiles(cwd, edited("secret-task.js", "proximityRange: 30", "proximityRange: 31.41592"));
  // It was public at first, so an earlier site in the folder has it.
  writeFiles(cwd, withTasks(assignment.tasks.map((task) => ({ ...task, hidden: false }))));
  const found = () =>
    readdirSync(file("site"), { recursive: true })
      .map((path) => join(file("site"), path))
      .filter((path) => statSync(path).isFile())
      .filter((path) =>
        /31\.41592|918273|secret-task|top wall|tickfold é/.test(readFileSync(path, "utf8")),
      );
  tickfold(PUBLISH, { cwd });
  expect(found()).not.toEqual([]);
  writeFiles(cwd, withTasks([...assignment.tasks, hidden]));
  expect(tickfold(PUBLISH, { cwd }).status).toBe(0);
  expect(found()).toEqual([]);

  writeFiles(cwd, edited("park-task.js", "", 'import "./assignment.json";\n'));
  expect(refusalOf(PUBLISH, { cwd })).toContain("would publish the hidden tasks' names and seeds");
  writeFiles(cwd, edited("park-task.js", 'import "./assignment', 'import "./secret-task.js"; //'));
  expect(refusalOf(PUBLISH, { cwd })).toContain("imports the hidden task secret-task.js");
});

it("opens a hand-in on another computer, and shows an error above the editor", async () => {
  const { cwd, file } = lab();
  tickfold(PUBLISH, { cwd });
  const [address, tab] = await Promise.all([serveFolder(file("site")), newTab()]);
  await tab.page.goto(`${address}#challenge=1`);
  await tab.sees("act", ".editor");
  const [{ file: stem }] = JSON.parse(readFileSync(file("assignment.json"), "utf8")).tasks;
  const source = strToU8("def act(seen):\n    if seen\n");
  await tab.open(
    file("hand-in.zip", zipSync({ [`work/${stem}.py`]: source, "__MACOSX/x.py": source })),
  );
  await tab.sees("if seen", ".editor");
  await tab.click("Run");
  await tab.sees("SyntaxError", ".panel");
  const topOf = (selector) => tab.page.$eval(selector, (each) => each.getBoundingClientRect().top);
  expect(await topOf(".panel .error")).toBeLessThan(await topOf(".editor"));
  await tab.open(file("damaged.zip", "PK"));
  await tab.sees(/damaged\.zip: invalid zip/);
});

test("publish warns of a task that the untouched starter nearly solves", () => {
  const { folder: cwd, file } = scratch();
  const warningFor = (score) => {
    file(
      "easy.js",
      `import { defineTask } from "tickfold"; import { lander } from "tickfold/lander";
      export default defineTask(lander, { goal: "Wait.", ticks: 5, score: () => ${score} });`,
    );
    return tickfold(["publish", "easy.js", "--out", "site"], { cwd }).stderr;
  };
  expect(warningFor(95)).toContain("the untouched starter scores 95 of 100");
  expect(warningFor(20)).toBe("");
  tickfold(["init", "assignment", "lab"], { cwd, env: { XDG_CONFIG_HOME: cwd } });
  expect(tickfold(["publish", "lab/assignment.json", "--out", "lab-site"], { cwd })).toMatchObject({
    status: 0,
    stderr: "",
  });
});
