import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect } from "vitest";
import { scratch, serve, tickfoldJson } from "../command.js";
import { inBrowser, newTab, openApp, PHONE } from "./page.js";
import { violations } from "./violations.js";

const it = inBrowser();

/** Two flights on one map. The autopilot lands at tick 245, and the other ship falls till 161. */
const flights = () => {
  const { file } = scratch();
  const [landing, fall] = [file("landing.jsonl"), file("fall.jsonl")];
  tickfoldJson(["run", "lander", "--seed", 7, "--controller", "autopilot", "--record", landing]);
  tickfoldJson(["run", "lander", "--seed", 7, "--record", fall]);
  return { landing, fall };
};

const openGhost = async ({ page, click }, path) => {
  await click("Runs");
  const [chooser] = await Promise.all([
    page.waitForFileChooser(),
    click("Open a recording as a ghost…"),
  ]);
  await chooser.accept([path]);
};

/** Each frame of a GIF as the browser decodes it: its size, its length and the pixels at these places. */
const decoded = (page, path, places) =>
  page.evaluate(
    async (bytes, wanted) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
      await decoder.tracks.ready;
      const frames = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const size = [image.displayWidth, image.displayHeight];
        const pen = new OffscreenCanvas(...size).getContext("2d");
        pen.drawImage(image, 0, 0);
        const pixels = wanted.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
        frames.push({ size, ms: image.duration / 1000, pixels });
        image.close();
      }
      return frames;
    },
    [...readFileSync(path)],
    places,
  );

it("shows the server's ghost on a phone, goes to the difference by keyboard, and exports it", async () => {
  const { landing, fall } = flights();
  const [server, tab] = await Promise.all([
    serve(["play", landing]),
    newTab({ viewport: PHONE, dark: true }),
  ]);
  const { page, click, downloaded } = tab;
  const launch = { recording: { name: "landing.jsonl", tick: 200 }, ghost: { name: "fall.jsonl" } };
  const bodies = { "launch.json": JSON.stringify(launch), ghost: readFileSync(fall) };
  await page.setRequestInterception(true);
  page.on("request", (request) => {
    const body = bodies[request.url().replace(server.address, "")];
    return body ? request.respond({ body }) : request.continue();
  });
  await page.evaluateOnNewDocument(axe.source);
  await page.goto(server.address);
  await page.waitForSelector('[data-ghost="161"]');
  const flag = await page.waitForSelector(".flag button");
  const tick = Number(/at tick (\d+)/.exec(await tab.text(".difference"))[1]);
  await page.focus("[aria-label=Tick]");
  await page.keyboard.press("Tab");
  expect(await flag.evaluate((button) => button === document.activeElement)).toBe(true);
  await page.keyboard.press("Enter");
  await page.waitForSelector(`[data-ghost="${tick}"]`);
  expect(await violations(tab)).toEqual([]);

  await click("Share");
  await click("SVG");
  expect((await downloaded()).text).toContain(`data-ghost="${tick}"`);
  expect(await violations(tab)).toEqual([]);
  await click("Close");
  await page.select("[aria-label=Ghost]", "");
  await page.waitForSelector("[data-ghost]", { hidden: true });
  await openGhost(tab, "tests/recordings/cars.jsonl");
  await tab.sees("cars.jsonl is a run of Cars, so it cannot be a ghost in Lander.", ".notice");
});

it("keeps the run of a personal best over a reload, and gives its map", async () => {
  // A Robot runs into the Player from afar, which wins.
  const entities = [
    { type: "player", x: 700, y: 300 },
    { type: "robot", x: 200, y: 300 },
  ];
  const scenario = scratch().file("far.json", JSON.stringify({ entities }));
  const app = await openApp(["play", "arena", "--scenario", scenario]);
  const { page, click, sees } = app;
  const chooseBest = async () => {
    const option = await page.waitForSelector("[aria-label=Ghost] [value^=best]");
    await page.select("[aria-label=Ghost]", await option.evaluate(({ value }) => value));
  };
  const seed = await app.text(".seed");
  await page.select("[aria-label=Speed]", "6");
  await click("Start");
  await sees("New personal best", ".card");
  await click("Runs");
  await click(`Ghost Arena, ${seed.toLowerCase()}`);
  await page.waitForSelector("[data-ghost]");
  await page.reload();
  await click("New map");
  await chooseBest();
  await page.waitForSelector('[data-ghost="0"]');
  expect(await app.text(".seed")).toBe(seed);

  // A best that has no run with it, as the first release stored them.
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith("tickfold/bests/"));
    localStorage.setItem(key, JSON.stringify({ value: -1, text: "0.1 s" }));
  });
  await page.reload();
  await chooseBest();
  await sees("The browser has not kept the run that set this best.", ".notice");
});

it("makes a GIF in real time with the ghost in it, and can be cancelled", async () => {
  const { landing, fall } = flights();
  const app = await openApp(["play", landing, "--at", 245]);
  const { page, click, sees, downloaded } = app;
  const clip = async (from, to) => {
    await page.locator("[name=from]").fill(from);
    await page.locator("[name=to]").fill(to);
    await click("Make a GIF");
  };
  await app.untilTick(245);
  await click("Share");
  await clip("0", "245");
  await page.waitForFunction(() => document.querySelector("dialog progress")?.value > 0);
  await click("Cancel");
  await page.waitForSelector("dialog progress", { hidden: true });
  await page.locator("[name=to]").fill("900");
  await sees("from 0 to 245", "dialog .error");

  // The scene is 640 by 480, as the clip is. These are the sky, and the two ships at tick 150.
  const [ship, fallen] = [landing, fall].map(
    (path) => tickfoldJson(["replay", path, "--at", 150]).world.ship,
  );
  const places = [[5, 5], ...[ship, fallen].map(({ x, y }) => [Math.round(x) + 2, Math.round(y)])];
  const framesOfClip = async () => {
    await clip("130", "150");
    const { name, path } = await downloaded();
    expect(name).toBe("lander-seed-7-ticks-130-150.gif");
    return decoded(page, path, places);
  };
  const plain = await framesOfClip();
  expect(plain.map(({ ms }) => ms)).toEqual([...Array(20).fill(50), 1000]);
  expect(plain[0].size).toEqual([640, 480]);
  const [sky, own, empty] = plain.at(-1).pixels;
  expect([plain[0].pixels[1], empty, sky[3]]).toEqual([sky, sky, 255]);
  expect(own).not.toEqual(sky);

  await click("Close");
  await openGhost(app, fall);
  await page.waitForSelector("[data-ghost]");
  await click("Share");
  const haunted = (await framesOfClip()).at(-1).pixels;
  const gap = (a, b) => Math.max(...a.map((value, at) => Math.abs(value - b[at])));
  expect(gap(haunted[0], sky)).toBeLessThanOrEqual(2);
  expect(gap(haunted[2], sky)).toBeGreaterThan(10);
});
