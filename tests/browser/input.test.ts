import { expect, vi } from "vitest";
import { scratch, tickfoldJson } from "../command.js";
import { stateOf, TWO } from "../model/labyrinth/states.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

/** The run's messages so far, as Save gives them. */
const saved = async ({ click, downloaded }) => {
  await click("Save");
  const { text } = await downloaded();
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
};

const keysIn = (lines) =>
  lines.filter(({ type }) => type === "key").map(({ key, down }) => `${down ? "+" : "-"}${key}`);

const sendKey = (page, type, init) =>
  page.evaluate((...args) => void dispatchEvent(new KeyboardEvent(...args)), type, init);

it("gives the game its keys after a list or a button has been clicked", async () => {
  const app = await openApp(["play", "arena", "--seed", 7]);
  const { page, click } = app;
  const speed = () => page.$eval("[aria-label=Speed]", ({ value }) => value);
  const before = await speed();
  await page.click("[aria-label=Speed]");
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowUp");
  await page.waitForSelector("[data-mode=playing]");
  expect(await speed()).toBe(before);

  expect(keysIn(await saved(app))).toEqual(["+ArrowUp", "-ArrowUp"]);
  await page.keyboard.press("Space");
  await page.waitForSelector("[data-mode=paused]");

  await click("Help");
  await click("Close");
  await page.keyboard.press("Space");
  await page.waitForSelector("[data-mode=playing]");

  // A button that Tab has reached keeps its keys.
  await click("Share");
  await page.waitForSelector("dialog");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Space");
  await app.sees("How to play", "dialog");
});

it("takes keys from autofill, a Cyrillic layout and Option", async () => {
  const app = await openApp(["play", "goofballs", "--scenario", "empty"]);
  const { page, tick } = app;
  await page.evaluate(() => ["keydown", "keyup"].forEach((name) => dispatchEvent(new Event(name))));
  await app.untilTick(2);
  // The layout is switched while the key is down.
  await sendKey(page, "keydown", { key: "т", code: "KeyN" });
  await sendKey(page, "keyup", { key: "b", code: "KeyN" });
  expect(keysIn(await saved(app))).toEqual(["+n", "-n"]);
  await sendKey(page, "keydown", { key: "й", code: "KeyQ" });
  await app.sees("Run ended", ".card");
  expect(await page.$(".notice")).toBeNull();

  const paused = await tick();
  await sendKey(page, "keydown", { key: ",", code: "Digit5", altKey: true });
  expect(await tick()).toBe(paused - 1);
});

it("hears a release while another mouse button is down, on the scene and on the pad", async () => {
  const app = await openApp(["play", "goofballs", "--scenario", "skirmish"], {
    viewport: { width: 600, height: 800 },
  });
  const { mouse } = app.page;
  for (const selector of [".stage", '.pad [aria-label$="←"]']) {
    await app.page.hover(selector);
    await mouse.down();
    await mouse.down({ button: "middle" });
    await mouse.up();
    // This key marks the moment in the recording.
    await app.page.keyboard.press("u");
    await mouse.up({ button: "middle" });
  }
  const inputs = (await saved(app)).flatMap((line) => line.phase ?? keysIn([line]));
  expect(inputs.filter((each) => each !== "move").slice(0, 7)).toEqual([
    "down",
    "up",
    "+u",
    "-u",
    "+ArrowLeft",
    "-ArrowLeft",
    "+u",
  ]);
});

it("pans a zoomed board from a marked tile, and plays the move only on a click", async () => {
  const file = scratch().file("open.json", JSON.stringify({ state: stateOf(TWO) }));
  const app = await openApp(["play", "labyrinth", "--scenario", file]);
  const { page, click, tick } = app;
  const spotOf = async (title) => {
    const found = await page.waitForFunction(
      (wanted) => {
        const tips = [...document.querySelectorAll(".stage title")];
        const box = tips
          .find((tip) => tip.textContent === wanted)
          ?.parentElement.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      {},
      title,
    );
    return found.jsonValue();
  };
  await page.mouse.click(...(await spotOf("Slide row 4 left")));
  await click("Zoom in");
  const TILE = "Walk to row 3, column 3";
  const [x, y] = await spotOf(TILE);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30, { steps: 4 });
  await page.mouse.up();
  await click("Save");
  expect(tickfoldJson(["replay", (await app.downloaded()).path]).ticks).toBe(0);
  const moved = await spotOf(TILE);
  expect(moved[0]).toBeCloseTo(x + 40, 0);
  await page.mouse.click(...moved);
  await vi.waitUntil(tick, 20_000);
});

it("draws the launched run, fitted to the stage, from the very first", async () => {
  const before = () => {
    window.drawn = new Set();
    const note = () => {
      const [scene, seed] = [".stage svg", ".seed"].map((each) => document.querySelector(each));
      if (scene === null) return;
      const [{ width, height }, view] = [scene.getBoundingClientRect(), scene.viewBox.baseVal];
      window.drawn.add(
        `${seed.textContent}, ${(width / height / (view.width / view.height)).toFixed(2)}`,
      );
    };
    // Each message is a task, as a click is.
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", note);
    port1.start();
    new MutationObserver(() => port2.postMessage(null)).observe(document, {
      childList: true,
      attributes: true,
      subtree: true,
    });
  };
  const { page, sees } = await openApp(["play", "labyrinth", "--seed", 123_456], { before });
  await sees("Your turn.");
  expect(await page.evaluate("[...drawn]")).toEqual(["Seed 123456, 1.00"]);
});

it("copies a link where there is no Clipboard API, as on plain http", async () => {
  const before = () => {
    Object.defineProperty(navigator, "clipboard", { value: undefined });
    addEventListener("copy", () => (window.copied = String(getSelection())));
  };
  const { page, click, sees } = await openApp(["play"], { before });
  await click("Share");
  await click("Copy link");
  await sees("Link copied.", "dialog");
  expect(await page.evaluate("copied")).toBe(
    await page.$eval("dialog input", ({ value }) => value),
  );
});
