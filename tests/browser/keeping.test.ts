import { writeFileSync } from "node:fs";
import { expect, vi } from "vitest";
import { scratch, tickfold } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const withControl = async ({ keyboard }, key) => {
  await keyboard.down("Control");
  await keyboard.press(key);
  await keyboard.up("Control");
};

const write = async (page, text) => {
  await page.locator(".cm-content").click();
  await withControl(page, "a");
  await page.keyboard.sendCharacter(text);
};

const anotherTab = async ({ page, server }) => {
  const tab = await page.browserContext().newPage();
  await tab.goto(server.address);
  await tab.waitForSelector(".stage svg");
  return tab;
};

it("keeps a source through a second tab, another panel, a dropped file and Starter", async () => {
  const app = await openApp(["play", "arena"]);
  const { page } = app;
  const hasSource = (text) => app.sees(new RegExp(`^${text}\\s*$`), ".cm-content");
  const second = await anotherTab(app);
  await second.locator("::-p-aria(Code)").click();
  await page.bringToFront();
  await app.click("Code");
  await write(page, "// mine");
  await second.bringToFront();
  await second.locator(".cm-content").click();
  await second.keyboard.type("!");
  await second.close();
  await page.reload();
  await app.click("Code");
  await hasSource("// mine!");

  await write(page, "// a slip");
  await app.click("Status");
  await app.click("Code");
  await page.locator(".cm-content").click();
  await withControl(page, "z");
  await hasSource("// mine!");

  const { x, y } = await (await page.$(".cm-line")).clickablePoint();
  const files = [scratch().file("dropped.js", "// dropped\r\n")];
  const session = await page.createCDPSession();
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x,
      y,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  await hasSource("// dropped");
  await app.click("Starter");
  await page.reload();
  await app.click("Code");
  await page.locator(".earlier summary").click();
  await app.sees(/^2 earlier versions\s+dropped.js, 1 line\s+\/\/ dropped\s/, ".earlier");
  await app.click("Bring back earlier version 2");
  await hasSource("// mine!");
});

it("asks before leaving a source that the browser refused, and stores it when it can", async () => {
  const app = await openApp(["play", "arena"]);
  const { page } = app;
  await app.click("Code");
  await page.evaluate(() => {
    const { setItem } = Object.getOwnPropertyDescriptors(Storage.prototype);
    window.makeRoom = () => Object.defineProperty(Storage.prototype, "setItem", setItem);
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await write(page, "// mine");
  await app.sees("storage is full", ".notice");
  const asked = new Promise((resolve) => page.once("dialog", resolve));
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await asked).dismiss();
  await page.evaluate(() => void window.makeRoom());
  await page.reload();
  await app.click("Code");
  await app.sees("// mine", ".cm-content");
});

it("asks before deleting a run, and saves on after a deletion or a storage error", async () => {
  const app = await openApp(["play", "arena", "--seed", 7, "--scenario", "swarm"]);
  const { page } = app;
  const step = async () => {
    const before = await app.tick();
    await app.click("Step forward");
    await app.untilTick(before + 1);
  };
  await app.click("Runs");
  await step();
  await step();
  await app.sees("2 ticks", ".panel");
  await page.locator("::-p-aria(Delete Arena, seed 7)").click({ count: 2 });
  await app.sees(/2 ticks[^]*Delete this run for good/, ".panel");
  await app.click("Really delete Arena, seed 7");
  await app.sees("None yet.", ".panel");
  await step();
  await app.sees("3 ticks", ".panel");

  await page.evaluate(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    window.makeRoom = () => Object.defineProperty(IDBObjectStore.prototype, "put", put);
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await step();
  await app.sees("refused to save all of 1 run", ".panel");
  expect(await app.text(".panel")).not.toContain("Every run is saved");
  await step();
  await app.click("Restart");
  await page.evaluate(() => void window.makeRoom());
  await app.sees(/Every run is saved[^]*5 ticks/, ".panel");
  await app.click("Download Arena, seed 7");
  expect(tickfold(["verify", (await app.downloaded()).path]).stdout).toContain("(5 ticks)");
});

it("follows the controller's and the scenario's files, with six other tabs open", async () => {
  const saying = (word) => `export const act = ({ tick }) => {
  if (tick === 0) console.log("${word}");
  return { turn: 0, throttle: 0 };
};`;
  const { file } = scratch();
  const [path, scenario] = [file("mine.js", saying("one")), file("s.json", '{"robots": 2}')];
  const app = await openApp(["play", "arena", "--controller", path, "--scenario", scenario]);
  const header = async () => {
    await app.click("Save");
    return JSON.parse((await app.downloaded()).text.split("\n")[0]);
  };
  for (let tabs = 0; tabs < 6; tabs++) await anotherTab(app);
  await app.page.bringToFront();
  await app.click("Status");
  await app.click("New map");
  await app.click("Code");
  const { seed } = await header();
  expect(seed).not.toBe(1);

  writeFileSync(path, saying("two"));
  await app.sees("seat 0: two", ".panel");
  writeFileSync(scenario, '{"robots": ');
  await app.sees(/as they were before: .*s\.json/, ".problem");
  writeFileSync(scenario, '{"robots": 3}');
  await vi.waitFor(async () => expect(await app.text()).not.toContain("s.json"), 20_000);
  expect(await header()).toMatchObject({ seed, scenario: { robots: 3 } });
  await app.sees("seat 0: two", ".panel");
  app.server.child.kill();
  await app.sees("tickfold play has stopped", ".problem");
});
