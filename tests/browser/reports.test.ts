import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect } from "vitest";
import { scratch, tickfold } from "../command.js";
import { lab } from "../effects/grade/lab.js";
import { WALKER } from "../effects/sweep/sketches.js";
import { writeAll } from "../effects/tournament/classes.js";
import { DESKTOP, inBrowser, newTab, PHONE } from "./page.js";

const it = inBrowser();

const run = (folder, line) =>
  expect(tickfold([...line.split(" "), "--workers", 1], { cwd: folder }).status).toBe(0);

/** Each page, with all of its panels open, passes axe, fits the screen and holds no user's markup. */
const expectToBeSound = async (folder, paths) => {
  for (const [viewport, dark] of [
    [DESKTOP, false],
    [DESKTOP, true],
    [PHONE, false],
  ]) {
    const { page } = await newTab({ viewport, dark });
    for (const path of paths) {
      await page.goto(pathToFileURL(join(folder, path)).href);
      await page.evaluate(axe.source);
      await page.$$eval("details", (all) => all.forEach((each) => (each.open = true)));
      const found = await page.evaluate(async () => ({
        violations: (await window.axe.run()).violations.map(
          ({ id, nodes }) => `${id}: ${nodes[0].html}`,
        ),
        width: document.documentElement.scrollWidth,
        strays: document.querySelectorAll("b, i, script").length,
      }));
      expect(found, path).toEqual({ violations: [], width: viewport.width, strays: 0 });
    }
  }
};

it("gives a teacher and a student pages that are accessible in light, in dark and on a phone", async () => {
  const folder = lab();
  run(folder, "grade lab/assignment.json class.zip --out out");
  await expectToBeSound(folder, ["out/report.html", "out/feedback/spy-14.html"]);
});

it("plots a sweep of one field, of two and of three, and leads to each run", async () => {
  const folder = writeAll(scratch().folder, { "walker.js": WALKER });
  const sweep = "sweep walker.js --seeds 1..2 --ticks 20 --vary stride=1,3,9 --vary coat=<b>,<i>";
  run(
    folder,
    "sweep cars --vary cars=2,3 --vary timeLimit=40 --controller greedy --controller planner --seeds 1..2 --out one",
  );
  run(folder, `${sweep} --out two`);
  run(folder, `${sweep} --vary seed=1,2 --out three`);
  await expectToBeSound(
    folder,
    ["one", "two", "three"].map((out) => `${out}/report.html`),
  );

  const { page, text } = await newTab();
  await page.goto(pathToFileURL(join(folder, "two/report.html")).href);
  expect((await text(".heat tbody")).split(/\s+/).join(" ")).toBe("1 20 20 3 60 60 9 108 108");
  await page.click("summary");
  await page.click(".chips a");
  expect(await text(".match:target code")).toMatch(
    /^tickfold play matches\/\S+ --simulation modules\//,
  );
});
