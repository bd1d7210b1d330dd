import { expect } from "vitest";
import { scratch } from "../command.js";
import { stateOf, TWO } from "../model/labyrinth/states.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const SMALL_PHONE = { width: 320, height: 568, isMobile: true, hasTouch: true };

/** Each of the scene's texts, with its size and its middle in pixels. */
const textsIn = (page) =>
  page.$$eval(".stage text", (texts) =>
    texts.map((text) => {
      const { x, y, width, height } = text.getBoundingClientRect();
      const size = parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
      return { words: text.textContent, size, x: x + width / 2, y: y + height / 2 };
    }),
  );

const tapOnFirstScreen = async (page, wanted) => {
  const { x, y } = (await textsIn(page)).find(({ words }) => words === wanted);
  expect(y).toBeLessThan(SMALL_PHONE.height);
  await page.touchscreen.tap(x, y);
};

const tooSmall = async (page) => (await textsIn(page)).filter(({ size }) => size < 9);

it("opens a saved state from another simulation, and wins it by the arrow keys", async () => {
  const { page, open, sees, untilTick } = await openApp(["play", "cars"]);
  await open(scratch().file("state.json", JSON.stringify(stateOf(TWO))));
  const walks = [
    ["ArrowDown", "ArrowRight"],
    ["ArrowUp", "ArrowLeft"],
  ];
  for (const [round, walk] of walks.entries()) {
    await untilTick(2 * round);
    await sees("Turn the spare, pick an arrow.", ".stage");
    for (const key of ["ArrowLeft", "Space", ...walk, ...walk, "Space"])
      await page.keyboard.press(key);
  }
  await sees("Player 1 tied with Player 2 on 1 treasure, and was home", ".card");
});

it("has Pass, Next and readable labels on a small phone's first screen", async () => {
  const { page, click, sees, untilTick } = await openApp(["play", "labyrinth", "--seed", 4], {
    viewport: SMALL_PHONE,
  });
  await sees("Pass", ".stage");
  expect(await tooSmall(page)).toEqual([]);
  await tapOnFirstScreen(page, "Pass");
  await untilTick(2);

  await click("Restart");
  await click("Watch lookahead play");
  await page.keyboard.press("Home");
  await sees("Player 1 (lookahead) to move", ".stage");
  await tapOnFirstScreen(page, "Next");
  await sees("Player 2 (euclid) to move", ".stage");
});

it("shows a newcomer goofballs on the move, with one pause and the empty start a click away", async () => {
  const { page, click, sees, untilTick } = await openApp(["play"], {
    fragment: "#goofballs",
    viewport: SMALL_PHONE,
  });
  await untilTick(3);
  await click("Pause");
  await sees("Paused", ".stage");
  expect(await tooSmall(page)).toEqual([]);
  await page.keyboard.press("Space");
  await page.waitForSelector('button[aria-label="Pause"]');

  await click("Empty arena");
  await sees("The arena is empty", ".stage");
  await page.evaluate("scrollTo(0, 0)");
  await tapOnFirstScreen(page, "Start a skirmish");
  await sees(/Stealth\s+[1-9]/, ".gauges");
});
