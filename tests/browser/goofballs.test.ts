import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { expect, vi } from "vitest";
import { scratch } from "../command.js";
import { inBrowser, newTab, openApp, PHONE } from "./page.js";

const it = inBrowser();

const eventually = (check) => vi.waitFor(check, { timeout: 20_000, interval: 30 });

/** Waits until the scene's shapes that match have these attributes. */
const shows = (page, selector, expected) =>
  eventually(async () => {
    const found = await page.$$eval(`.stage ${selector}`, (shapes) =>
      shapes.map(({ attributes }) =>
        Object.fromEntries([...attributes].map(({ name, value }) => [name, Number(value)])),
      ),
    );
    expect(found).toMatchObject(expected);
  });

/** Where a point of the arena is on the screen. */
const pixel = (page, x, y) =>
  page.$eval(
    ".stage svg",
    (svg, point) => {
      const onScreen = DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM());
      return [onScreen.x, onScreen.y];
    },
    { x, y },
  );

/** A screen pixel can be two of the arena's. */
const about = (value) => expect.closeTo(value, -1);

const withOneRoundGoofball = (options) => {
  const goofballs = [{ x: 300, y: 200, vx: 2, vy: 1, stealthy: false }];
  const scenario = scratch().file("one.json", JSON.stringify({ goofballs }));
  return openApp(["play", "goofballs", "--scenario", scenario], options);
};

it("plays by the keys, from the hint to an explosion", async () => {
  const { page, sees, text } = await openApp(["play", "goofballs", "--scenario", "empty"]);
  await sees("The arena is empty");
  await page.keyboard.type("NuudsuuuuR");
  await shows(page, "rect[stroke=gray]", [{ x: 32.5, y: 57.5, width: 35 }]);
  await shows(page, "rect[fill=orange]", [{ x: 784.5, y: 481.5 }]);
  await shows(page, "rect[fill=black]", [{ x: 787.5, y: 439.5 }]);
  expect(await text()).not.toMatch("The arena is empty");

  await page.keyboard.press("n");
  await shows(page, "circle[fill=gold]", Array(2).fill({ cx: 50, cy: 75 }));
  await page.keyboard.press("Space");
  await eventually(async () => {
    const x = await page.$eval(".stage rect[fill=black]", (rect) => rect.x.baseVal.value);
    expect(x).toBeLessThan(787.5);
  });
});

it("drags with the mouse, takes the arrows meanwhile, and drops at a wall", async () => {
  const { page, sees } = await withOneRoundGoofball();
  await page.mouse.move(...(await pixel(page, 310, 205)));
  await page.mouse.down();
  await shows(page, "circle[stroke=green]", [{ cx: 300, cy: 200 }]);
  await page.mouse.move(...(await pixel(page, 510, 405)), { steps: 4 });
  await shows(page, "circle[stroke=green]", [{ cx: 500, cy: 400 }]);
  await shows(page, "circle[fill=orange]", [{ cx: 510, cy: 405, r: 4 }]);
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowUp");
  await page.mouse.up();
  await sees("(3, 0)", ".stage");

  await page.mouse.down();
  await page.mouse.move(...(await pixel(page, 18, 405)));
  await shows(page, "circle[stroke=red]", [{ cx: 8, cy: 400, r: 8 }]);
});

it("drags with one finger while another taps the buttons", async () => {
  const { page, sees } = await withOneRoundGoofball({ viewport: PHONE });
  const tapButton = async (name) => {
    const box = await (await page.$(`.pad [aria-label$="${name}"]`)).boundingBox();
    await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
  };
  const finger = await page.touchscreen.touchStart(...(await pixel(page, 305, 200)));
  await finger.move(...(await pixel(page, 505, 400)));
  await shows(page, "circle[stroke=green]", [{ cx: about(500), cy: about(400) }]);
  await tapButton("↓");
  await finger.move(...(await pixel(page, 405, 300)));
  await shows(page, "circle[stroke=green]", [{ cx: about(400), cy: about(300) }]);
  await finger.end();
  await sees("(2, 2)", ".stage");
  await tapButton(": R");
  await shows(page, "rect[fill=black]", [{ x: 787.5, y: 489.5 }]);
});

it("offers the skirmish, and Space then pauses it rather than pressing that button", async () => {
  const { page, click, sees } = await openApp(["play", "goofballs", "--scenario", "empty"]);
  await click("Skirmish");
  await sees(/Stealth\s+10/, ".gauges");
  await page.keyboard.press("Space");
  await sees("Paused", ".stage");
});

/** A page of a user's own, with the built library as `g`. */
const withLibrary = async () => {
  const { file } = scratch();
  await build({
    entryPoints: ["dist/lib/goofballs.js"],
    bundle: true,
    globalName: "g",
    outfile: file("library.js"),
    logLevel: "error",
  });
  const html = '<!doctype html><meta charset="utf-8"><body><script src="library.js"></script>';
  const tab = await newTab();
  await tab.page.goto(pathToFileURL(file("index.html", html)).href);
  return tab;
};

it("resolves run to the last World on q, and takes the workbench away", async () => {
  const { page } = await withLibrary();
  const ended = page.evaluate("g.run(1 / 30)");
  await page.waitForSelector(".stage svg");
  await page.keyboard.type("nuq");
  expect(await ended).toMatchObject({ paused: true, launcherY: 490, goofballs: [{ x: 50 }] });
  expect(await page.$("div")).toBeNull();
});

it("has runWorld play the given World, no faster than the given rate", async () => {
  const { page, untilTick } = await withLibrary();
  const ended = page.evaluate(
    "g.runWorld(0.2, g.makeWorld([g.makeRoundGoofball(99, 99, 1, 0)], []))",
  );
  await page.waitForSelector(".stage svg");
  const began = performance.now();
  await page.keyboard.press("Space");
  await untilTick(3);
  await page.keyboard.press("q");
  const { goofballs } = await ended;
  const ticks = goofballs[0].x - 99;
  expect(ticks).toBeGreaterThanOrEqual(3);
  expect(ticks).toBeLessThanOrEqual(1 + (performance.now() - began) / 200);
});

it("has Restart under runWorld bring back the given bodies", async () => {
  const { page, click } = await withLibrary();
  const ended = page.evaluate("g.runWorld(1 / 30, g.makeWorld([], [g.makeDAGR(99, 99, 1, 0)]))");
  await page.waitForSelector(".stage svg");
  await page.keyboard.press("n");
  await click("Restart");
  await page.keyboard.press("q");
  expect(await ended).toMatchObject({ goofballs: [], robots: [{ x: 99 }] });
});
