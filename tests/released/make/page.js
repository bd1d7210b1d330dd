/** Uses a release's page as a person would, and gives all that the browser then holds. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { launchOptions } from "../../browser/find.js";
import { binOf, printedBy, resultIn } from "./release.js";

/** The one Robot stands still, a quarter turn to the Player's right. */
const SCENE = {
  robotSpeed: 0,
  entities: [
    { type: "player", x: 300, y: 300 },
    { type: "robot", x: 300, y: 420 },
  ],
};
const WINNING_KEYS = [...Array(9).fill("ArrowRight"), "ArrowUp", "ArrowUp"];

const SOURCES = {
  earlier: "// My first try, café.\nexport const act = () => ({ turn: 1, throttle: 0 });",
  latest: "// My second try.\nexport const act = () => ({ turn: 0, throttle: 1 });",
};

/** This runs in the page. */
const dumpStorage = async () => {
  const settled = (request) =>
    new Promise((done) => (request.onsuccess = () => done(request.result)));
  const database = await settled(indexedDB.open("tickfold"));
  const stores = [];
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(settled));
    stores.push({ name, keyPath: store.keyPath, keys, values });
  }
  return { local: Object.entries(localStorage), version: database.version, stores };
};

const play = async (page, folder) => {
  const click = (name) => page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
  const download = async (button, name) => {
    const finished = new Promise((done) =>
      session.once("Page.downloadWillBegin", ({ suggestedFilename }) => done(suggestedFilename)),
    );
    await click(button);
    const path = join(folder, await finished);
    while (!existsSync(path)) await sleep(50);
    renameSync(path, join(folder, name));
  };
  const write = async (text) => {
    await page.locator(".cm-content").click();
    await page.keyboard.down("Control");
    await page.keyboard.press("a");
    await page.keyboard.up("Control");
    await page.keyboard.sendCharacter(text);
  };
  const session = await page.createCDPSession();
  await session.send("Page.enable");

  await page.waitForSelector(".stage svg");
  for (const key of WINNING_KEYS) await page.keyboard.press(key);
  await page.waitForSelector("::-p-text(New personal best)");
  await download("Save", "won.jsonl");
  await click("Share");
  const link = await page
    .locator("dialog input")
    .map((input) => input.value)
    .wait();
  await page.keyboard.press("Escape");

  await click("Code");
  await write(SOURCES.earlier);
  await click("Starter");
  await write(SOURCES.latest);

  await click("Settings");
  await download("Save scenario", "settings.json");
  await click("Status");
  await click("Edit scene");
  await click("Obstacle");
  await click("Station");
  await download("Save scenario", "scene.json");
  return { fragment: new URL(link).hash, storage: await page.evaluate(dumpStorage) };
};

/** What the page downloads goes into `folder`. */
export const usePage = async (release, folder) => {
  const given = join(folder, "given.json");
  writeFileSync(given, JSON.stringify(SCENE));
  const line = ["play", "arena", "--scenario", given, "--no-open", "--port", "0"];
  const server = spawn(process.execPath, [binOf(release), ...line]);
  const browser = await puppeteer.launch({
    ...launchOptions("chrome"),
    defaultViewport: { width: 1280, height: 800 },
    downloadBehavior: { policy: "allow", downloadPath: folder },
  });
  try {
    const [address] = /http:\S+\//.exec(await once(server.stdout, "data"));
    const page = await browser.newPage();
    await page.goto(address);
    const kept = await play(page, folder);
    const won = resultIn(printedBy([binOf(release), "replay", "won.jsonl", "--json"], folder));
    return { sources: SOURCES, won, ...kept };
  } finally {
    await browser.close();
    server.kill();
    rmSync(given);
  }
};
