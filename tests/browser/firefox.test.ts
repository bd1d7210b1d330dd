import { expect } from "vitest";
import { simulations } from "../../src/index.js";
import { scratch, tickfold, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser("firefox");

/** Keys that make a move in each game, and what the recording then holds. */
const MOVES = {
  arena: [["ArrowUp", "ArrowLeft"], '"key":"ArrowLeft"'],
  cars: [["ArrowUp", "ArrowRight"], '"key":"ArrowRight"'],
  goofballs: [["n", "s"], '"key":"s"'],
  labyrinth: [["x"], '"action":"PASS"'],
  lander: [["ArrowLeft", " "], '"key":" "'],
};

/** Firefox's driver cannot follow a download, so the test takes the file as the page offers it. */
const catchDownloads = () => {
  URL.createObjectURL = (blob) => {
    window.offered = blob;
    return "";
  };
  HTMLAnchorElement.prototype.click = () => undefined;
};

it("plays, saves and rewinds each simulation in Firefox", { timeout: 200_000 }, async () => {
  const { page, sees, tick, untilTick } = await openApp(["play"], { browser: "firefox" });
  await page.evaluate(catchDownloads);
  const click = (name) => page.locator(`button::-p-text(${name})`).click();
  for (const { id, title } of simulations) {
    await click(title);
    await page.waitForSelector(`[aria-label="The ${title} scene"] g *`);
    const [keys, recorded] = MOVES[id];
    for (const key of keys) await page.keyboard.press(key, { delay: 80 });
    await untilTick(2);
    await page.keyboard.press("q");
    await sees("Play again", ".card");

    await page.evaluate("offered = null");
    await page.click(".tools button:nth-child(2)");
    await page.waitForFunction("offered");
    const text = await page.evaluate("offered.text()");
    const path = scratch().file("run.jsonl", text);
    expect(text, id).toContain(recorded);
    expect(tickfold(["verify", path]).stdout, id).toContain("identical");

    await page.keyboard.press("Home");
    await sees("A replay", ".prompt");
    expect(await tick()).toBe(0);
    expect(await page.$(".notice, .failed")).toBeNull();
  }
});

it("plays a Python controller to the command line's digest", async () => {
  const source = `import math, random
def act(seen):
    return {"turn": random.choice([-1, 1]), "burn": math.sin(seen["ship"]["y"]) > 0}`;
  const flags = ["lander", "--seed", 3, "--controller", scratch().file("bot.py", source)];
  const { page, untilTick } = await openApp(["play", ...flags], { browser: "firefox" });
  await page.evaluate(catchDownloads);
  await page.keyboard.press("x");
  await untilTick(30);
  await page.click(".tools button:nth-child(2)");
  await page.waitForFunction("window.offered");
  const path = scratch().file("run.jsonl", await page.evaluate("offered.text()"));
  expect(tickfoldJson(["replay", path, "--at", 30]).digest).toBe(
    tickfoldJson(["run", ...flags, "--ticks", 30]).digest,
  );
});
