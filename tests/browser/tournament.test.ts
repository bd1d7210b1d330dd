import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { expect } from "vitest";
import { scratch, tickfold } from "../command.js";
import { pilot, zipped } from "../effects/tournament/classes.js";
import { DESKTOP, inBrowser, newTab, openApp, PHONE } from "./page.js";

const it = inBrowser();

const NAMES = ["<b>x", "<img src=x onerror=alert(1)>", "=SUM(A1)", "w".repeat(120)];

const graded = () => {
  const { file } = scratch();
  const files = Object.fromEntries(NAMES.map((name, at) => [`${name}.js`, pilot(at)]));
  const late = `let turns = 0;
    export function act() { if (turns++ === 7) throw "<i>oops"; return { turn: 0, burn: false }; }`;
  const handedIn = file("class.zip", zipped({ ...files, "late.js": late, "lost/a.txt": "" }));
  const flags = ["--scenario", "graded", "--seeds", "1..3", "--workers", 1, "--out", file("out")];
  expect(tickfold(["tournament", "lander", handedIn, ...flags]).status).toBe(0);
  return { out: file("out"), address: pathToFileURL(file("out/report.html")).href };
};

it("leads from a name in the standings to the replay, at the tick of its fault", async () => {
  const { out, address } = graded();
  const { page, text } = await newTab();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(address);
  expect(requests).toEqual([address]);

  const all = (selector, read) => page.$$eval(selector, read);
  const names = await all(".standings td.name", (cells) => cells.map((cell) => cell.innerText));
  expect(names.sort()).toEqual([...NAMES, "late", "lost"].sort());
  expect(await page.$$("b, i, img, script")).toEqual([]);
  const ids = await all("[id]", (found) => found.map(({ id }) => `#${id}`));
  const links = await all("a:not(.close)", (found) => found.map((a) => a.getAttribute("href")));
  expect(links.filter((to) => !ids.includes(to) && !existsSync(join(out, to)))).toEqual([]);

  await page.locator(".standings a ::-p-text(late)").click();
  await page.locator("details[open] .chips a").click();
  expect(await text(".match:target")).toMatch(/tick 7: crash .*<i>oops/);
  const [, play, recording, ...flags] = (await text(".match:target code")).split(" ");
  await page.click(".match:target .close");
  expect(await page.$(".match:target")).toBeNull();

  const app = await openApp([play, join(out, recording), ...flags]);
  await app.sees(/tick 7\b/, ".clock");
});

it("is accessible and fits the screen, in light, in dark and on a phone", async () => {
  const { address } = graded();
  for (const [viewport, dark] of [
    [DESKTOP, false],
    [DESKTOP, true],
    [PHONE, false],
  ]) {
    const { page } = await newTab({ viewport, dark });
    await page.goto(address);
    await page.evaluate(axe.source);
    const violations = () =>
      page.evaluate(async () =>
        (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      );
    await page.$$eval("details", (all) => all.forEach((each) => (each.open = true)));
    expect(await violations()).toEqual([]);
    await page.click(".chips a.fault");
    expect(await violations()).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
  }
});
