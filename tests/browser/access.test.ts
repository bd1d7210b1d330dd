import axe from "axe-core";
import { expect } from "vitest";
import { simulations } from "../../src/index.js";
import { inBrowser, openApp, PHONE } from "./page.js";
import { violations } from "./violations.js";

const it = inBrowser();

it.for([
  ["light", {}],
  ["dark", { dark: true }],
  ["on a phone", { viewport: PHONE }],
])(
  "has no axe violation on any simulation's page, %s",
  { timeout: 120_000 },
  async ([, options]) => {
    const app = await openApp(["play"], { ...options, before: axe.source });
    const found = [];
    for (const { id, title } of simulations) {
      await (options.viewport ? app.page.select("header select", id) : app.click(title));
      await app.page.waitForSelector(`[aria-label="The ${title} scene"]`);
      found.push(...(await violations(app)));
      const spills = await app.page.evaluate(
        () => document.querySelector(".screen").scrollWidth > innerWidth,
      );
      if (spills) found.push(`${title} is wider than the screen`);
    }
    expect(found).toEqual([]);
  },
);

it.for([
  ["light", {}],
  ["dark", { dark: true }],
])("has none in any panel, card or dialog, %s", { timeout: 120_000 }, async ([, options]) => {
  const app = await openApp(["play", "arena", "--seed", 7], { ...options, before: axe.source });
  const found = [];
  const after = async (...buttons) => {
    for (const name of buttons) await app.click(name);
    found.push(...(await violations(app)));
  };
  await app.click("Watch pilot play");
  await app.page.select("[aria-label=Speed]", "6");
  await app.sees("“pilot” won", ".card");
  await app.click("Runs");
  await app.page.waitForSelector(".runs li");
  await after();
  await app.click("Inspect");
  await app.page.select("[aria-label=Body]", "1");
  await after("Rewind");
  await app.click("Settings");
  await app.page.type("#field-robots", "x");
  await after();
  await app.click("Code");
  await app.page.waitForSelector(".cm-content");
  await after();
  await after("Status", "Edit scene", "Robot");
  await after("Cancel", "Help");
  await app.page.keyboard.press("Escape");
  await app.click("Share");
  await app.page.waitForSelector("dialog");
  await after();
  expect(found).toEqual([]);
});
