import { describe, expect } from "vitest";
import { scratch } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

/** Level ground just under the start, so that a flight takes a second or two. */
const openShortFlight = (...flags) =>
  openApp(["lander", "-f", scratch().file("near.txt", "0 50\n640 50\n"), ...flags]);

describe("the lander in a browser", () => {
  it("turns with the arrows, and lands once it is upright again", async () => {
    const { page, sees } = await openShortFlight("-g", "2");
    await page.keyboard.press("ArrowRight");
    await sees(/Tilt\s+→\s+10° ✗/, ".gauges");
    await page.keyboard.press("ArrowLeft");
    await sees("LANDED", ".stage");
    await sees(/\d+ points/);
  });

  it("climbs and spends fuel while space is held, and q ends the run", async () => {
    const { page, sees, text } = await openApp(["lander", "-i", "-g", "1"]);
    await page.keyboard.down(" ");
    await sees(/Fuel\s+2\d\.\d s/, ".gauges");
    await page.keyboard.up(" ");
    expect(await text()).not.toContain("Play again");
    await page.keyboard.press("q");
    await sees("Play again");
  });

  it("explodes in a crash, with parts that fly", async () => {
    const { page, sees } = await openShortFlight("-g", "20");
    await page.evaluate(() => {
      window.animationsBegun = 0;
      document.addEventListener("beginEvent", () => window.animationsBegun++, { capture: true });
    });
    await page.keyboard.press(" ");
    await page.waitForFunction(() => window.animationsBegun > 20);
    await sees("it must be slower than 20");
  });

  it("opens a landscape file in Settings, and names the line of a bad one", async () => {
    const { page, sees, click } = await openApp(["lander"]);
    const { file } = scratch();
    await page.locator("::-p-text(Settings)").click();
    const choose = async (path) => {
      const [chooser] = await Promise.all([page.waitForFileChooser(), click("Open a file…")]);
      await chooser.accept([path]);
    };
    await choose(file("bad.txt", "0 100\n640 low\n"));
    await sees("line 2: expected a number for y");
    await choose(file("good.txt", "\ufeff0\t127\r\n640\t127\r\n"));
    await sees(/Height\s+100/, ".gauges");
  });
});
