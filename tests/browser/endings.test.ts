import { mkdirSync } from "node:fs";
import { expect } from "vitest";
import { scratch, tickfold } from "../command.js";
import { inBrowser, newTab, openApp } from "./page.js";

const it = inBrowser();

const scenarioFile = (scenario) => scratch().file("scene.json", JSON.stringify(scenario));

it("credits the arrows' run to the person, and explains a Robot's steering", async () => {
  const entities = [
    { type: "player", x: 300, y: 300 },
    { type: "robot", x: 150, y: 300 },
  ];
  const { page, click, sees } = await openApp(["play", "--scenario", scenarioFile({ entities })]);
  await click("Watch pilot play");
  await sees("“pilot” won", ".card");
  await click("New map");
  await sees("“pilot” is ready");
  await page.keyboard.press("ArrowDown");
  await sees(/You won[^]*New personal best/, ".card");

  await click("Play again");
  await page.locator("::-p-aria([name='Inspect'])").click();
  await page.locator("select[aria-label=Body]").fill("1");
  await sees(/holds its heading at full speed. It remembers no turn/, ".behaviour");
});

it("gives a tournament's reason for a 0, and opens a fault at that fault", async () => {
  const { file, folder } = scratch();
  const entries = {
    idle: "export const act = () => null;",
    early: "export const act = ({ turn }) => { if (turn > 2) throw Error('early'); return null; };",
    late: "export const act = ({ turn }) => { if (turn > 6) throw Error('late'); return null; };",
  };
  mkdirSync(file("class"));
  for (const [name, text] of Object.entries(entries)) file(`class/${name}.js`, text);
  const flags = ["--scenario", scenarioFile({ cars: 3, timeLimit: 10 }), "--seeds", "1..1"];
  const ran = tickfold(["tournament", "cars", "class", ...flags, "--workers", 1, "--out", "out"], {
    cwd: folder,
  });
  expect(ran.status, ran.stderr).toBe(0);

  const report = await newTab();
  await report.page.goto(`file://${folder}/out/report.html`);
  await report.sees("0 on seed 1: It had not parked when time was up in turn 10.");
  const card = await report.page.$eval(".match", ({ textContent }) => textContent);
  const [, path, tick] = /fault of late [^:]*:tickfold play (\S+) --at (\d+)/.exec(card);
  const { sees } = await openApp(["play", `${folder}/out/${path}`, "--at", tick]);
  await sees(/“late” in seat \d fails \(crash at late.js, line 1: .*late\)/, ".prompt");
});

it.each([
  ["cars", "musical"],
  ["lander", "improved"],
  ["arena", "classic"],
])("sets the labels of %s large enough to read on a small phone", async (id, preset) => {
  const viewport = { width: 320, height: 568, isMobile: true, hasTouch: true };
  const { page } = await openApp(["play", id, "--scenario", preset, "--seed", 1], { viewport });
  const smallest = () =>
    page.$$eval(".stage text", (labels) =>
      Math.min(...labels.map((each) => each.getAttribute("font-size") * each.getScreenCTM().a)),
    );
  await expect.poll(smallest).toBeCloseTo(11, 0);
});
