import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "vitest";
import { scratch, tickfold, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const playedTo = async (ticks, options) => {
  const app = await openApp(["play", "arena", "--seed", 7], options);
  await app.page.keyboard.press("ArrowUp");
  await app.untilTick(ticks);
  return app;
};

const savedTicks = async (app) => {
  await app.click("Runs");
  await app.sees(/ticks/, ".runs");
  return Number(/([\d,]+) ticks/.exec(await app.text(".runs"))[1].replace(",", ""));
};

it("plays, seeks, inspects, branches and saves by keyboard alone", async () => {
  const app = await playedTo(40);
  const { keyboard } = app.page;
  const tabTo = async (name) => {
    const focused = () =>
      app.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
    for (let presses = 0; presses < 80 && (await focused()) !== name; presses++)
      await keyboard.press("Tab");
    expect(await focused()).toBe(name);
  };
  await keyboard.press("p");
  await keyboard.press("Home");
  await keyboard.press(".");
  await tabTo("Tick");
  for (let presses = 0; presses < 4; presses++) await keyboard.press("ArrowRight");
  await app.sees(/^tick 5 \//, ".clock");

  await tabTo("Inspect");
  await keyboard.press("Space");
  await tabTo("Body");
  await keyboard.press("ArrowDown");
  await app.sees(/battery\s+99.7/, ".readings");

  await tabTo("Take over");
  await keyboard.press("Enter");
  await keyboard.press("ArrowRight");
  await app.untilTick(15);
  await app.sees(/Branch from 5/, "[aria-label=Branch]");
  await tabTo("Save");
  await keyboard.press("Enter");
  expect(tickfold(["verify", (await app.downloaded()).path]).status).toBe(0);
});

it("keeps a run when its tab is closed, to reopen, download or delete", async () => {
  const app = await playedTo(150);
  const reached = await app.tick();
  await app.page.goto("about:blank");
  await app.page.goto(app.server.address);
  const saved = await savedTicks(app);
  expect(saved).toBeGreaterThanOrEqual(reached - 60);

  await app.click("Download Arena, seed 7");
  expect(tickfold(["verify", (await app.downloaded()).path]).stdout).toContain(
    `identical (${saved} ticks)`,
  );
  await app.click("Open Arena, seed 7");
  await app.sees(`tick 0 / ${saved}`, ".clock");
  await app.click("Delete Arena, seed 7");
  await app.click("Really delete Arena, seed 7");
  await app.sees("None yet.", ".panel");
});

it("keeps all of a run that is restarted", async () => {
  const app = await playedTo(10);
  const reached = await app.page.evaluate(() => {
    const shown = document.querySelector(".clock").innerText;
    document.querySelector("[aria-label=Restart]").click();
    return Number(/\d+/.exec(shown));
  });
  await app.click("Runs");
  await app.sees(`, ${reached} ticks`, ".runs");
});

it.for([
  [
    "blocked",
    () =>
      (IDBFactory.prototype.open = () => {
        throw new DOMException("", "SecurityError");
      }),
  ],
  [
    "full",
    () =>
      (IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      }),
  ],
])("says that storage is %s, and plays on", async ([cause, before]) => {
  const app = await playedTo(1, { before });
  await app.sees(`Runs are not being saved: the browser's storage is ${String(cause)}`, ".notice");
  await app.untilTick((await app.tick()) + 20);
});

it("shares a run as a link, and exports it and its frame as files", async () => {
  const app = await playedTo(30);
  await app.click("Share");
  const link = await app.page
    .locator("dialog input")
    .map((input) => input.value)
    .wait();
  const ticks = await app.tick();

  await app.click("SVG");
  expect((await app.downloaded()).text).toMatch(/^<svg xmlns(?![^]*var\()[^]*<\/svg>/);
  await app.click("PNG");
  const png = readFileSync((await app.downloaded()).path);
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1280,
    960,
  ]);
  await app.click("Recording, gzipped");
  const sent = tickfoldJson(["replay", (await app.downloaded()).path]);

  await app.page.goto("about:blank");
  await app.page.goto(link);
  await app.click("Watch the run");
  await app.untilTick(ticks);
  await app.click("Save");
  expect(tickfoldJson(["replay", (await app.downloaded()).path]).digest).toBe(sent.digest);

  await app.page.goto(link.slice(0, -20));
  await app.sees(/This link: it is damaged or cut short/, ".notice");
});

it("shows markup in a recording as text, and refuses a gzip bomb", async () => {
  const { file } = scratch();
  tickfold(["run", "cars", "--ticks", 5, "--record", file("run.jsonl")]);
  const text = readFileSync(file("run.jsonl"), "utf8");
  const app = await openApp();
  await app.open(file("names.jsonl", text.replaceAll('"planner"', '"<img src=x>"')));
  await app.sees("<img src=x>", ".panel");
  expect(await app.page.$("img")).toBeNull();

  const blanks = gzipSync(Buffer.alloc(2 ** 24, "\n"));
  await app.open(file("bomb.jsonl.gz", Buffer.concat([gzipSync(text), ...Array(40).fill(blanks)])));
  await app.sees(/bomb.jsonl.gz: .*limit/, ".notice");
});
