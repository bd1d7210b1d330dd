/** The built page in headless Chromium: its frames while it plays, and how long its features take. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { build } from "rolldown";
import { launchOptions } from "../browser/find.js";
import { against, figure, interleaved, printTable, wallMs } from "./measure.js";
import { workload, worldOf } from "./workload.js";

const folder = mkdtempSync(join(tmpdir(), "tickfold-"));
const server = spawn(process.execPath, ["bin/tickfold.js", "play", "--no-open", "--port", "0"]);
const address = String(await once(server.stdout, "data")).trim();
const browser = await puppeteer.launch(launchOptions("chrome"));
const peer = await build({
  input: "tests/bench/peers/matter-page.ts",
  write: false,
  output: { format: "iife", name: "peer" },
});

const inTab = async (action) => {
  const context = await browser.createBrowserContext({
    downloadBehavior: { policy: "allow", downloadPath: folder },
  });
  const page = await context.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  return action(page).finally(() => context.close());
};

const click = (page, name) =>
  page.evaluate((label) => {
    [...document.querySelectorAll("button")]
      .find((each) => (each.ariaLabel ?? each.innerText) === label)
      .click();
  }, name);

const painted = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));

/** The mean frame in milliseconds, and the ticks made in a second, over three seconds. */
const pace = (page) =>
  page.evaluate(async () => {
    const ticks = () =>
      window.ticks ??
      Number(/[\d,]+/.exec(document.querySelector(".clock").textContent)[0].replace(/,/g, ""));
    await new Promise((done) => setTimeout(done, 1000));
    const [began, first] = [await new Promise(requestAnimationFrame), ticks()];
    let [frames, now] = [0, began];
    for (; now - began < 3000; frames++) now = await new Promise(requestAnimationFrame);
    return { frame: (now - began) / frames, rate: (1000 * (ticks() - first)) / (now - began) };
  });

const playing = async (page, scenario) => {
  const path = join(folder, "scene.json");
  writeFileSync(path, JSON.stringify(scenario));
  await page.goto(address);
  await (await page.waitForSelector("input[type=file]")).uploadFile(path);
  await page.waitForSelector(".notice");
  await click(page, "Close");
  await click(page, "Start");
};

const frames = async (robots) => {
  const scenario = workload(robots);
  const rates = {};
  const frameOf = (name, prepare) => () =>
    inTab(async (page) => {
      await prepare(page);
      const { frame, rate } = await pace(page);
      rates[name] = rate;
      return frame;
    });
  const ms = await interleaved(
    {
      ours: frameOf("ours", (page) => playing(page, scenario)),
      matter: frameOf("matter", async (page) => {
        await page.addScriptTag({ content: peer.output[0].code });
        await page.evaluate(
          (world) => window.peer.show(world, { width: 940, height: 620 }),
          worldOf(scenario),
        );
      }),
    },
    3,
  );
  return [
    figure(robots),
    `${figure(ms.ours)} ms, ${figure(rates.ours, 2)} ticks/s`,
    `${figure(ms.matter)} ms, ${figure(rates.matter, 2)} ticks/s`,
    robots === 2000
      ? against(Math.round(1000 / ms.ours), { least: 60 }, " frames/s")
      : against(ms.ours / ms.matter, { most: 1 }),
  ];
};

const features = (scenario) =>
  inTab(async (page) => {
    const timed = async (action) =>
      `${figure(await wallMs(() => action().then(() => painted(page))), 2)} ms`;
    const frame = async () => `${figure((await pace(page)).frame)} ms`;
    const row = {
      "Load and start": await timed(() => playing(page, scenario)),
      "A frame": await frame(),
    };
    await click(page, "Inspect");
    await (await page.waitForSelector("[aria-label=Body]")).select("1");
    await page.evaluate(() =>
      [...document.querySelectorAll(".twig")]
        .find((each) => /entities/.test(each.innerText))
        .click(),
    );
    row["A frame, inspecting"] = await frame();
    await click(page, "Status");
    await click(page, "Pause");
    const shown = () => page.waitForSelector(".prompt ::-p-text(Take over)");
    row["Step back"] = await timed(() => click(page, "Step back").then(shown));
    row.Save = await timed(() => click(page, "Save"));
    row.Share = await timed(() => click(page, "Share").then(() => page.waitForSelector("dialog")));
    row["Export SVG"] = await timed(() => click(page, "SVG"));
    await click(page, "Close");
    row["Open the editor"] = await timed(() => click(page, "Edit scene"));
    return row;
  });

try {
  printTable(
    ["Robots in view", "Tickfold's frame", "matter-js's frame", "Target"],
    [await frames(2000), await frames(10_000)],
  );
  const columns = [];
  for (const robots of [8, 2000, 20_000]) {
    const side = Math.max(900, Math.round(Math.sqrt(robots * 15_000)));
    columns.push(await features({ players: 0, robots, width: side, height: side }));
  }
  printTable(
    ["In the page", "8 robots", "2,000", "20,000"],
    Object.keys(columns[0]).map((name) => [name, ...columns.map((column) => column[name])]),
  );
} finally {
  await browser.close();
  server.kill();
  rmSync(folder, { recursive: true });
}
