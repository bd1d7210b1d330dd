import { readFileSync } from "node:fs";
import { describe, expect, vi } from "vitest";
import { scratch } from "../command.js";
import { stateOf, TWO } from "../model/labyrinth/states.js";
import { inBrowser, openApp, PHONE } from "./page.js";

const it = inBrowser();

/** On a board with no walls, the first player wins with two moves. */
const playing = (options = {}) => {
  const file = scratch().file("open.json", JSON.stringify({ state: stateOf(TWO) }));
  return openApp(["play", "labyrinth", "--scenario", file], options);
};

/** The middle of the scene's shape that has this tooltip, in pixels. */
const spotOf = async (page, title) => {
  const found = await page.waitForFunction(
    (wanted) => {
      const tip = [...document.querySelectorAll(".stage title")].find(
        (each) => each.textContent === wanted,
      );
      const box = tip?.parentElement.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2];
    },
    {},
    title,
  );
  return found.jsonValue();
};

/** Presses Tab until the button with this name has the focus, and then Enter. */
const pressByKeys = async (page, name) => {
  const focused = () =>
    page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
    expect(tabs, `Tab reaches ${name}`).toBeLessThan(100);
    await page.keyboard.press("Tab");
  }
  await page.keyboard.press("Enter");
};

describe("a game by hand", () => {
  const onBoard = (press) => async (page, name) => press(page, await spotOf(page, name));

  it.each([
    ["mouse", {}, onBoard((page, [x, y]) => page.mouse.click(x, y))],
    ["touch", { viewport: PHONE }, onBoard((page, [x, y]) => page.touchscreen.tap(x, y))],
    ["keyboard alone", {}, pressByKeys],
  ])("is won by %s", async (_, options, press) => {
    const { page, sees, untilTick } = await playing(options);
    await page.keyboard.press("p");
    for (const [round, walk] of ["row 3, column 3", "row 1, column 1"].entries()) {
      await untilTick(2 * round);
      await sees("Turn the spare, pick an arrow.");
      await press(page, "Slide row 4 left");
      await sees("Pick a marked tile");
      await press(page, `Walk to ${walk}`);
    }
    await sees("You win");
  });
});

describe("the observer", () => {
  const input = readFileSync("docs/examples/labyrinth/game.txt", "utf8");
  const fedIn = JSON.parse(input.slice(input.indexOf("{")));

  /** Stands in for the system's chooser, which a test cannot reach. The first use is cancelled. */
  const before = () => {
    const saved = [];
    const createWritable = async () =>
      new WritableStream({ write: (bytes) => void saved.push(new TextDecoder().decode(bytes)) });
    const chooser = { uses: 0, saved };
    const showSaveFilePicker = async () => {
      if (chooser.uses++ === 0) throw new DOMException("cancelled", "AbortError");
      return { createWritable };
    };
    Object.assign(window, { chooser, showSaveFilePicker });
  };

  it("saves the first state as it was fed in, and steps on with Next", async () => {
    const { page, click, sees } = await openApp(["labyrinth", "xgames-with-observer"], {
      input,
      before,
    });
    const save = () => page.locator('button[title="Save this state as a RefereeState"]').click();
    const saved = (index) =>
      vi.waitFor(async () => JSON.parse(await page.evaluate(`chooser.saved[${index}]`)), 20_000);

    await sees("Player 1 (ada) to move");
    await save();
    await save();
    expect(await saved(0)).toEqual(fedIn);

    await click("Next");
    await sees("Player 2 (bo) to move");
    await save();
    expect((await saved(1)).plmt.map(({ color }) => color)).toEqual(["red", "green", "blue"]);

    await page.keyboard.press("End");
    await sees("Player 3 (cy) wins");
    expect(
      await page.$eval('button[title="Show the following state"]', (next) => next.disabled),
    ).toBe(true);
  });
});
