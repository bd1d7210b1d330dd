import { expect } from "vitest";
import { scratch, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const SCENE = {
  entities: [
    { type: "player", x: 100, y: 100 },
    { type: "obstacle", x: 300, y: 300 },
    { type: "obstacle", x: 600, y: 300 },
  ],
};

const retype = async ({ page }, selector, text) => {
  await page.locator(selector).click({ count: 3 });
  await page.keyboard.type(text);
};

const clickScene = async ({ page }, x, y) => {
  const toPixel = (scene, point) => {
    const at = DOMPoint.fromPoint(point).matrixTransform(scene.getScreenCTM());
    return [at.x, at.y];
  };
  await page.mouse.click(...(await page.$eval(".stage > svg", toPixel, { x, y })));
};

it("keeps a scene and typed settings over a reload, and saves what is shown", async () => {
  const app = await openApp(["play", "arena"]);
  await app.open(scratch().file("scene.json", JSON.stringify(SCENE)));
  await app.sees("Opened scene.json.");
  await app.click("Edit scene");
  const radius = "::-p-aria(Radius)";
  await clickScene(app, 300, 300);
  await retype(app, radius, "-4");
  await app.sees("Expected a number above 0");
  await retype(app, radius, "55");
  await clickScene(app, 600, 300);
  await app.click("Settings");
  await retype(app, "#field-bumpFee", "3");

  await app.page.reload();
  await app.page.waitForSelector(".stage svg");
  await app.sees("Editing the scene.");
  await app.click("Save");
  const { world } = tickfoldJson(["replay", (await app.downloaded()).path]);
  expect(world.entities.map((entity) => entity.radius)).toEqual([20, 55, 30]);

  await app.click("Settings");
  await app.sees("Not applied yet.");
  await app.click("Save scenario");
  const { path } = await app.downloaded();
  expect(tickfoldJson(["run", "arena", "--scenario", path, "--ticks", 0]).world).toEqual({
    ...world,
    settings: { ...world.settings, bumpFee: 3 },
  });

  await app.click("Status");
  await app.open("tests/recordings/arena.jsonl");
  await app.sees("What you were editing is kept");
  await app.click("Back to your scene");
  await clickScene(app, 300, 300);
  expect(await (await app.page.waitForSelector(radius)).evaluate(({ value }) => value)).toBe("55");
});

it("opens each file in the simulation that it belongs to", async () => {
  const ground = scratch().file("ground.txt", "0 400\n640 400\n");
  const app = await openApp(["play", "--scenario", ground]);
  const shows = (title) => app.sees(title, "header [aria-pressed=true]");
  await shows("Lander");
  await app.click("Cars");
  await shows("Cars");
  await app.open(scratch().file("scene.json", JSON.stringify(SCENE)));
  await shows("Arena");
  await app.open(ground);
  await shows("Lander");
  await app.click("Moon");
  await app.sees("Your landscape is kept.");
});
