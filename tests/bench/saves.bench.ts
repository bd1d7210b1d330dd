/** How long a saved file takes to show in the page, with a minute's run to fold again. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../browser/find.js";
import { against, interleaved, printTable, wallMs } from "./measure.js";

const folder = mkdtempSync(join(tmpdir(), "tickfold-"));
const [module, recording] = [join(folder, "game.js"), join(folder, "run.jsonl")];
const browser = await puppeteer.launch(launchOptions("chrome"));

const BALL = readFileSync("docs/examples/sketches/ball.js", "utf8");
const SWARM = `import { circle, sketch } from "tickfold";
export default sketch({
  init: ({ dice }) => Array.from({ length: 100 }, () => ({ x: dice.between(0, 640), y: dice.between(0, 480) })),
  onTick: (dots) => dots.map(({ x, y }) => ({ x, y: (y + 0.5) % 480 })),
  draw: (dots) => dots.map(({ x, y }) => circle(x, y, 20, "red")),
});`;

/** From the write to the frame that has the new radius at the last tick. */
const msForSave = async (source) => {
  writeFileSync(module, source);
  spawnSync(process.execPath, [
    "bin/tickfold.js",
    "run",
    module,
    "--ticks",
    "3600",
    "--record",
    recording,
  ]);
  const args = [
    "bin/tickfold.js",
    "play",
    module,
    recording,
    "--at",
    "3600",
    "--no-open",
    "--port",
    "0",
  ];
  const server = spawn(process.execPath, args);
  const page = await browser.newPage();
  await page.goto(String(await once(server.stdout, "data")).trim());
  const shows = (radius) =>
    page.waitForFunction(
      (r) =>
        document.querySelector(`.stage circle[r="${r}"]`) &&
        /3,600 \//.test(document.querySelector(".clock").textContent),
      {},
      radius,
    );
  let radius = 20;
  await shows(radius);
  const save = async () => {
    await new Promise((done) => setTimeout(done, 700 + Math.random() * 100));
    writeFileSync(
      module,
      source.replace('20, "red"', `${++radius}, "red"`).replace("0.5", `0.5${radius}`),
    );
    return wallMs(() => shows(radius));
  };
  const { ms } = await interleaved({ ms: save }, 9);
  await page.close();
  server.kill();
  return ms;
};

printTable(
  ["A save, with 3,600 ticks to fold", "Time to show"],
  [
    ["The bouncing ball", against(await msForSave(BALL), { most: 300 }, " ms")],
    ["100 moving dots", against(await msForSave(SWARM), { most: 300 }, " ms")],
  ],
);
await browser.close();
rmSync(folder, { recursive: true });
