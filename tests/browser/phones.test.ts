import { expect } from "vitest";
import { simulations } from "../../src/index.js";
import { scratch } from "../command.js";
import { DESKTOP, inBrowser, openApp, PHONE } from "./page.js";

const it = inBrowser();

/** What is wrong with these parts: out of sight, cut off, on top of each other, or in small type. */
const faultsOf = (page, selectors) =>
  page.evaluate((all) => {
    const faults = [];
    const parts = all.map((name) => [name, document.querySelector(name)]);
    for (const [index, [name, part]] of parts.entries()) {
      const box = part.getBoundingClientRect();
      if (box.height === 0 || box.top < 0 || box.bottom > innerHeight || box.right > innerWidth)
        faults.push(`${name} is out of sight`);
      if (part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
        faults.push(`${name} is cut off`);
      if (name === ".stage" && box.height < 190) faults.push(`the scene is ${box.height} px high`);
      for (const each of name === ".stage" ? [] : part.querySelectorAll("*"))
        if (parseFloat(getComputedStyle(each).fontSize) < 12) faults.push(`${name} has small type`);
      for (const [otherName, other] of parts.slice(index + 1)) {
        const { top, bottom, left, right } = other.getBoundingClientRect();
        if (
          top < box.bottom - 1 &&
          bottom > box.top + 1 &&
          left < box.right - 1 &&
          right > box.left + 1
        )
          faults.push(`${otherName} meets ${name}`);
      }
    }
    return faults;
  }, selectors);

const UPRIGHT = { ...PHONE, width: 320, height: 568 };
const SIDEWAYS = { ...PHONE, width: 667, height: 320 };
const ALWAYS = ["header", ".stage", ".gauges", ".timeline"];

it.for([UPRIGHT, SIDEWAYS, PHONE])(
  "fits each game and its ending on a screen of $width × $height",
  async (viewport) => {
    const { page, text } = await openApp(["play"], { viewport });
    for (const { id, title } of simulations) {
      await page.select("header select", id);
      await page.waitForSelector(`[aria-label="The ${title} scene"]`);
      expect(await faultsOf(page, [...ALWAYS, ".brief", ".pad"]), id).toEqual([]);
      expect(await text(".prompt"), id).not.toMatch(/\bPress\b|\bSpace\b/);
      await page.keyboard.press("q");
      await page.waitForSelector(".card");
      expect(await faultsOf(page, [...ALWAYS, ".card", ".prompt"]), id).toEqual([]);
    }
  },
);

it("keeps a notice off the scene and the ending, and takes it away in time", async () => {
  const { page, open, sees } = await openApp(["play", "lander"], { viewport: UPRIGHT });
  await open(scratch().file("hills.txt", "0 50\n640 50\n"));
  await sees("Opened hills.txt", ".notice");
  await page.keyboard.press("q");
  await page.waitForSelector(".card");
  for (const { width, height } of [UPRIGHT, SIDEWAYS, DESKTOP]) {
    await page.setViewport({ ...PHONE, width, height });
    expect(await faultsOf(page, [".notice", ".stage", ".card"])).toEqual([]);
  }
  await page.waitForSelector(".notice", { hidden: true });
});
