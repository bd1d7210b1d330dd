import { expect } from "vitest";

/** Runs the lander's starter in the Code panel, which needs the editor, the worker and the wasm. */
export const runStarter = async ({ page, click, untilTick, sees }) => {
  await page.locator("::-p-aria(Code)").click();
  await page.waitForSelector(".cm-editor");
  await click("Run");
  await untilTick(5);
  // Only a seat whose script has answered shows how much of its budget it used.
  await sees(/\d%/, '::-p-xpath(//tr[.//select[@aria-label="Seat 0"]])');
  expect(await page.$$eval(".error", (all) => all.map((each) => each.innerText))).toEqual([]);
};
