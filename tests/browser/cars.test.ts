import { expect, vi } from "vitest";
import { SPEEDS } from "../../src/model/workbench/timeline.js";
import { scratch, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

/** A person's car, 50 below a spot, and a planner that has farther to go. */
const straightAhead = () =>
  scratch().file(
    "map.json",
    JSON.stringify({
      cars: 2,
      ownStarts: [100, 500].map((x) => ({ x, y: 50, heading: Math.PI / 2 })),
      ownSpots: [
        { x: 100, y: 100, axis: Math.PI / 2 },
        { x: 500, y: 150, axis: Math.PI / 2 },
      ],
    }),
  );

const attributes = (page, selector, name) =>
  page.$$eval(selector, (found, key) => found.map((each) => each.getAttribute(key)), name);
const carPoses = (page) => attributes(page, "[data-car] > g", "transform");
const outlines = (page) => attributes(page, "[data-overlay=next] > g", "transform");
const trails = (page) => attributes(page, "[data-overlay=trail] > path", "d");

it("a person has car 0, drives it onto a spot and claims it", async () => {
  const { page, click, sees } = await openApp(["play", "cars", "--scenario", straightAhead()]);
  // Space must reach the game, though a button was the last thing clicked.
  await click("Trail");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.down("Space");
  await sees("You parked first");
  await sees(/1\s+0\s+You\s+turn 10\s+2\s+1\s+planner\s+turn 20/, ".table");
  await page.keyboard.up("Space");
  expect(await trails(page)).toHaveLength(2);
});

it("Next outlines where each car then goes, and Trail draws where it has been", async () => {
  const { page, click, untilTick } = await openApp([
    "play",
    "cars",
    "--seed",
    1,
    "--controller",
    "planner",
  ]);
  await click("Next");
  for (const tick of [1, 2, 3]) {
    const before = await carPoses(page);
    const promised = await vi.waitUntil(async () => {
      const shown = await outlines(page);
      return shown.length === 8 && String(shown) !== String(before) && shown;
    }, 10_000);
    await page.keyboard.press(".");
    await untilTick(tick);
    expect(await carPoses(page)).toEqual(promised);
  }
  await click("Trail");
  await expect.poll(async () => (await trails(page))[0]?.match(/[ML]/g).join("")).toBe("MLLL");
  await click("Next");
  await expect.poll(() => outlines(page)).toEqual([]);
});

it("Restart deals the same garage, and Random another", async () => {
  const { page, click, sees, untilTick } = await openApp(["play", "cars", "--seed", 1]);
  const garage = await carPoses(page);
  await click("Start");
  await untilTick(3);
  await click("Restart");
  await expect.poll(() => carPoses(page)).toEqual(garage);
  await sees(/Time\s+0 \/ 1,000/);
  await click("Random");
  await expect.poll(() => carPoses(page)).not.toEqual(garage);
  await sees("Seed 1", ".seed");
});

it("the planners finish in the page as they do on the command line", async () => {
  const game = ["cars", "--scenario", "musical", "--seed", 4];
  const { outcome, ticks } = tickfoldJson(["run", ...game]);
  const { page, click, sees, tick } = await openApp(["play", ...game]);
  await page.select("::-p-aria([name='Speed'])", String(SPEEDS.indexOf(16)));
  await click("Watch planner play");
  await sees("Every spot is taken");
  expect(await tick()).toBe(ticks);
  for (const { rank, seat, parkedAt } of outcome.ranking.slice(0, 6))
    await sees(`${rank}\t${seat}\tplanner\tturn ${parkedAt}`, ".table");
});
