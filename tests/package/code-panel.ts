import { expect } from "vitest";

/** Runs the lander's starters in the Code panel, which need the editor, the worker and the engines. */
export const runStarter = async ({ page, click, untilTick, sees }) => {
  await page.locator("::-p-aria(Code)").click();
  await page.waitForSelector(".cm-editor");
  await click("Run");
  await untilTick(5);
  await page.select('select[aria-label="Language"]', "python");
  await sees("def act", ".editor");
  await click("Pause");
  await click("Run");
  await sees(/tick [0-4] /, ".clock").then(() => untilTick(5));
  // Only a seat whose script has answered shows how much of its budget it used.
  await sees(/\d%/, '::-p-xpath(//tr[.//select[@aria-label="Seat 0"]])');
  expect(await page.$$eval(".error", (all) => all.map((each) => each.innerText))).toEqual([]);
};
