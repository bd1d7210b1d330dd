import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { scratch, tickfold, tickfoldJson } from "../command.js";
import { inBrowser, openApp, PHONE } from "./page.js";

const it = inBrowser();

const playing = (scenario, options) =>
  openApp(
    ["play", "arena", "--scenario", scratch().file("scene.json", JSON.stringify(scenario))],
    options,
  );

/** The one Robot stands still, a quarter turn to the Player's right. */
const TO_THE_RIGHT = {
  robotSpeed: 0,
  entities: [
    { type: "player", x: 300, y: 300 },
    { type: "robot", x: 300, y: 420 },
  ],
};

const savedWorld = async (app) => {
  await app.click("Save");
  return tickfoldJson(["replay", (await app.downloaded()).path]).world;
};

it("is won with real key presses, and the saved file verifies as identical", async () => {
  const app = await playing(TO_THE_RIGHT);
  for (const key of [...Array(9).fill("ArrowRight"), "ArrowUp", "ArrowUp"])
    await app.page.keyboard.press(key);
  await app.sees(/You won\s+Every Robot is frozen.*\s+New personal best/, ".card");
  await app.sees(/You won/, ".announcements [role=status]");
  await app.click("Save");
  const { path } = await app.downloaded();
  expect(tickfold(["verify", path])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("identical"),
  });
  expect(tickfoldJson(["replay", path]).outcome.result).toBe("won");

  await app.page.reload();
  await app.page.waitForSelector(".stage svg");
  expect(await app.page.evaluate(() => Object.keys(localStorage).join())).toContain("bests/arena");
});

it("is lost when the battery runs out, and Enter plays again", async () => {
  const app = await playing({ idleDrain: 10 });
  await app.page.keyboard.press("ArrowUp");
  await app.sees(/You lost\s+The battery is empty/, ".card");
  await app.page.keyboard.press("Enter");
  await app.sees(/Press a key/);
  expect(await app.tick()).toBe(0);
});

it("is won by touch on a phone", async () => {
  const app = await playing(TO_THE_RIGHT, { viewport: PHONE });
  for (const cap of [...Array(9).fill("→"), "↑", "↑"])
    await app.page.tap(`.pad [aria-label$="${cap}"]`);
  await app.sees(/You won/, ".card");
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
});

it("keeps its keys after a click on a button or a choice of speed", async () => {
  const app = await openApp();
  await app.page.keyboard.press("ArrowLeft");
  await app.page.focus("[aria-label=Speed]");
  await app.page.keyboard.press("ArrowUp");
  await app.click("Show sensors");
  await app.page.keyboard.press("Space");
  await app.page.waitForSelector("[data-mode=paused]");
  expect((await savedWorld(app)).entities[0].speed).toBe(1);
});

it("fills a phone that is on its side", async () => {
  const { page } = await openApp(["play"], { viewport: { ...PHONE, width: 844, height: 390 } });
  const boxOf = async (selector) => (await page.$(selector)).boundingBox();
  const [stage, pad] = [await boxOf(".stage"), await boxOf(".pad")];
  expect(stage.height).toBeGreaterThan(330);
  expect(pad.y + pad.height).toBeLessThanOrEqual(390);
});

it.for([
  [
    "the window loses the focus",
    ({ page }) => page.evaluate(() => dispatchEvent(new Event("blur"))),
  ],
  [
    "the tab is hidden",
    ({ page }) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
  ],
  [
    "a field takes the focus",
    ({ page, click }) => click("Settings").then(() => page.locator("#field-robots").click()),
  ],
])("releases held keys when %s", async ([, leave]) => {
  const app = await openApp();
  await app.page.keyboard.down("ArrowLeft");
  expect(Object.keys((await savedWorld(app)).held)).toEqual(["ArrowLeft"]);
  await leave(app);
  expect((await savedWorld(app)).held).toEqual({});
});

it("never steers by typing in a field, and never scrolls by steering", async () => {
  const app = await openApp(["play"], { viewport: { width: 500, height: 500 } });
  await app.page.keyboard.press("ArrowDown");
  await app.untilTick(20);
  expect(
    await app.page.$eval(".screen", (each) => [each.scrollTop, each.scrollHeight > innerHeight]),
  ).toEqual([0, true]);
  await app.click("Settings");
  await (await app.page.waitForSelector("#field-robots")).focus();
  await app.page.keyboard.press("ArrowUp");
  await app.page.keyboard.type("p");
  expect((await savedWorld(app)).entities[0].speed).toBe(0);
  await app.sees(/Expected a whole number/, "#error-robots");
  expect(await app.page.$("[data-mode=playing]")).not.toBeNull();
});

it("runs no timer and no patch while it is paused", async () => {
  const before = () => {
    window.timers = 0;
    for (const name of ["requestAnimationFrame", "setTimeout", "setInterval"]) {
      const original = window[name].bind(window);
      window[name] = (callback, ...rest) =>
        original((...args) => (window.timers++, callback(...args)), ...rest);
    }
  };
  const app = await openApp(["play"], { before });
  const activity = () =>
    app.page.evaluate(() => {
      window.watcher ??= new MutationObserver(() => window.patches++);
      window.watcher.observe(document, {
        subtree: true,
        attributes: true,
        childList: true,
        characterData: true,
      });
      const seen = [window.timers, window.patches];
      window.timers = window.patches = 0;
      return seen;
    });
  const rest = () => new Promise((resolve) => setTimeout(resolve, 700));
  await activity();
  await app.page.keyboard.press("ArrowUp");
  await app.untilTick(10);
  await app.click("Pause");
  await rest();
  expect(Math.min(...(await activity()))).toBeGreaterThan(0);
  await app.page.mouse.move(300, 300);
  await rest();
  expect(await activity()).toEqual([0, 0]);
});

it("opens a recording that is chosen or dropped, and refuses a bad file without touching the run", async () => {
  const { file } = scratch();
  tickfold(["run", "arena", "--seed", 3, "--ticks", 500, "--record", file("run.jsonl.gz")]);
  tickfold(["run", "arena", "--seed", 4, "--ticks", 320, "--record", file("run.jsonl")]);
  const text = readFileSync(file("run.jsonl"), "utf8");
  const app = await openApp();

  await app.open(file("run.jsonl.gz"));
  await app.sees("tick 0 / 500", ".clock");
  await app.page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([content], "dropped.jsonl"));
    document
      .querySelector(".stage")
      .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await app.sees("tick 0 / 320", ".clock");

  await app.open(file("damaged.jsonl", text.replace('"count":300', '"count":oops')));
  await app.sees(/damaged.jsonl: line 3, column \d+: not JSON/, ".notice");
  await app.open(file("bad.json", '{"robts": 3}'));
  await app.sees('did you mean "robots"?', ".notice");
  await app.sees("tick 0 / 320", ".clock");
});

it("edits a scene with the mouse, and plays it", async () => {
  const app = await playing(TO_THE_RIGHT);
  const pixel = (x, y) =>
    app.page.$eval(
      ".stage > svg",
      (scene, point) => {
        const at = DOMPoint.fromPoint(point).matrixTransform(scene.getScreenCTM());
        return [at.x, at.y];
      },
      { x, y },
    );
  await app.click("Edit scene");
  await app.page.mouse.move(...(await pixel(300, 420)));
  await app.page.mouse.down();
  await app.page.mouse.move(...(await pixel(700, 200)), { steps: 4 });
  await app.page.mouse.up();
  await app.click("Obstacle");
  await app.click("Station");
  await app.click("Undo");
  await app.click("Save scenario");
  const scenario = (await app.downloaded()).path;
  await app.click("Play this scene");
  const { entities } = await savedWorld(app);
  expect(
    tickfoldJson(["run", "arena", "--scenario", scenario, "--ticks", 0]).world.entities,
  ).toEqual(entities);
  expect(entities.map(({ type }) => type)).toEqual(["player", "robot", "obstacle"]);
  expect(entities[1]).toMatchObject({ x: expect.closeTo(700, -0.5), y: expect.closeTo(200, -0.5) });
});

it.for([
  ["a mouse", {}],
  ["a finger", { viewport: PHONE }],
])("draws a wall with %s, and plays the scene", async ([, options]) => {
  const app = await playing(TO_THE_RIGHT, options);
  const { page } = app;
  await app.click("Edit scene");
  const stage = await page.$(".stage svg");
  await stage.scrollIntoView();
  const box = await stage.boundingBox();
  const [x, y] = [box.x + 0.6 * box.width, box.y + 0.5 * box.height];
  if (options.viewport) {
    await page.touchscreen.touchStart(x, y);
    await page.touchscreen.touchMove(x + 60, y);
    await page.touchscreen.touchEnd();
  } else {
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y);
    await page.mouse.up();
  }
  await app.click("Play this scene");
  const [drawn, ...others] = (await savedWorld(app)).settings.walls;
  expect([drawn.toX > drawn.x, drawn.toY, others]).toEqual([true, drawn.y, []]);
});

it("deletes, undoes and redoes by key in the scene editor, but not from a field", async () => {
  const { page, click, sees } = await openApp(["play", "arena"]);
  const pieces = () => page.$$eval(".panel select option", (options) => options.length);
  const chord = async (...keys) => {
    for (const key of keys) await page.keyboard.down(key);
    for (const key of keys.toReversed()) await page.keyboard.up(key);
  };
  await click("Edit scene");
  expect(await page.evaluate(() => document.activeElement.innerText)).toBe("Play this scene");
  const before = await pieces();
  await click("Obstacle");
  await page.focus(".panel input");
  await chord("End");
  await chord("Backspace");
  expect(await pieces()).toBe(before + 1);
  await page.focus(".stage");
  await chord("Delete");
  expect(await pieces()).toBe(before);
  await chord("Control", "z");
  expect(await pieces()).toBe(before + 1);
  await chord("Control", "Shift", "Z");
  expect(await pieces()).toBe(before);
  await click("Clear");
  expect(await page.evaluate(() => document.activeElement.matches(".panel"))).toBe(true);
  await chord("Escape");
  await sees("Back to your scene");
});

it("keeps the scene in sight on a phone while its tools scroll", async () => {
  const { page, click } = await openApp(["play", "arena"], { viewport: PHONE });
  await click("Edit scene");
  await click("Obstacle");
  await page.$eval(".panel input", (field) => field.scrollIntoView({ block: "end" }));
  expect(
    await page.$eval(".stage", (stage) => stage.getBoundingClientRect().top),
  ).toBeGreaterThanOrEqual(0);
});

it("comes back to an opened recording's simulation after a reload", async () => {
  const { page, click, open, sees } = await openApp(["play"]);
  await click("Cars");
  await open("tests/recordings/lander.jsonl");
  await sees("A replay");
  expect(new URL(page.url()).hash).toBe("#lander");
});
