import { writeFileSync } from "node:fs";
import { expect } from "vitest";
import { scratch, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const withCode = async (source, simulation = "arena") => {
  const app = await openApp(["play", simulation, "--seed", 7]);
  await app.click("Code");
  await app.page.locator(".cm-content").click();
  if (source !== undefined) {
    await app.page.keyboard.down("Control");
    await app.page.keyboard.press("a");
    await app.page.keyboard.up("Control");
    await app.page.keyboard.sendCharacter(source);
  }
  return app;
};

it("runs to the same digest as the command line, however it is paused", async () => {
  const counting = `let calls = 0;
export const act = () => ({ turn: ++calls % 7 === 0 ? 1 : 0, throttle: 1 });`;
  const app = await withCode(counting);
  await app.click("Run");
  for (const ticks of [10, 20, 30]) {
    await app.untilTick(ticks);
    await app.click("Pause");
    await app.click("Play");
  }
  await app.untilTick(60);
  await app.click("Save");
  const inPage = tickfoldJson(["replay", (await app.downloaded()).path, "--at", 60]);
  await app.click("Download");
  const { path } = await app.downloaded();
  expect(
    tickfoldJson(["run", "arena", "--seed", 7, "--ticks", 60, "--controller", path]).digest,
  ).toBe(inPage.digest);
});

it("shows an error on its line, with the tick, the log and the observation", async () => {
  const app = await withCode(`export function act(seen, tools) {
  console.log("saw", seen.tick);
  if (seen.tick === 3) seen.nothing.here;
  return { turn: 0, throttle: 0 };
}`);
  await app.click("Run");
  await app.sees(/crash at controller.ts, line 3: TypeError/, ".panel");
  await app.sees(/nothing.here/, ".cm-line:has(.cm-lintRange-error)");
  await app.click("Go to tick 3");
  await app.sees(/tick 3, seat 0: saw 3[^]*Seat 0 at tick 3:\s+tick\s*3/, ".panel");
});

it("names an opened file in its faults, and marks a range where one line cannot be told", async () => {
  const app = await withCode();
  await app.open(
    scratch().file("brake.js", "// Mine.\nexport function act() {\n  return NaN;\n}\n"),
  );
  await app.sees("Mine", ".editor");
  await app.click("Run");
  await app.sees(/illegal at brake.js, lines 2 to 4/, ".panel");
  await app.page.waitForSelector(".cm-lintRange-error");
  expect(await app.page.$$(".cm-line:has(.cm-lintRange-error)")).toHaveLength(3);
  await app.click("Download");
  expect((await app.downloaded()).name).toBe("brake.js");
});

it("stops an endless loop, and a reload keeps the source without running it", async () => {
  const app = await withCode("export function act() { for (;;); }");
  await app.click("Run");
  await app.sees(/Seat 0: timeout/, ".panel");
  await app.untilTick(10);

  await app.page.reload();
  await app.click("Code");
  await app.sees("for (;;);", ".editor");
  await app.page.keyboard.press("ArrowUp");
  await app.untilTick(10);
  expect([app.page.workers(), await app.text(".panel")]).toEqual([
    [],
    expect.not.stringContaining("timeout"),
  ]);
});

it("reruns a controller's file each time that it is saved", async () => {
  const saying = (word) =>
    `export const act = () => (console.log("${word}"), { turn: 0, throttle: 0 });`;
  const path = scratch().file("mine.js", saying("before"));
  const app = await openApp(["play", "arena", "--controller", path]);
  await app.click("Start");
  await app.sees("before", ".panel");
  writeFileSync(path, saying("after"));
  await app.sees("seat 0: after", ".panel");
});
