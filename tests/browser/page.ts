import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { afterAll, expect, it, onTestFinished, vi } from "vitest";
import { scratch, serve } from "../command.js";
import { findBrowser, isRequired, launchOptions } from "./find.js";

const launched = new Map();

const browserFor = (name) => {
  if (!launched.has(name)) launched.set(name, puppeteer.launch(launchOptions(name)));
  return launched.get(name);
};

/**
 * Call this once in a test file. It gives an `it` for tests that need the browser: they are skipped
 * without one, and `npm test` then says what to install. Under CI=true they fail.
 */
export const inBrowser = (name = "chrome") => {
  afterAll(async () => {
    const browser = await launched.get(name);
    launched.delete(name);
    await browser?.close();
  });
  return it.skipIf(findBrowser(name) === undefined && !isRequired(name));
};

export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };

/** A blank tab with storage and downloads of its own. Any uncaught error in it fails the test. */
export const newTab = async ({ browser = "chrome", viewport = DESKTOP, dark = false } = {}) => {
  const { folder } = scratch();
  const downloadBehavior = { policy: "allow", downloadPath: folder };
  const context = await (
    await browserFor(browser)
  ).createBrowserContext(browser === "chrome" ? { downloadBehavior } : {});
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  onTestFinished(async () => {
    await context.close();
    expect(errors).toEqual([]);
  });
  await page.setViewport(viewport);
  if (dark) await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  return { page, ...handlesFor(page, folder) };
};

const handlesFor = (page, downloads) => {
  const text = (selector = "body") => page.$eval(selector, (element) => element.innerText);
  const patience = { timeout: 20_000, interval: 30 };
  const tick = async () =>
    Number(/tick ([\d,]+)/.exec(await text(".clock"))[1].replaceAll(",", ""));
  return {
    text,
    /** The tick on show. */
    tick,
    untilTick: (least) => vi.waitUntil(async () => (await tick()) >= least, patience),
    /** Waits until the page, or one element of it, says this. */
    sees: (expected, selector = "body") =>
      vi.waitFor(async () => expect(await text(selector)).toMatch(expected), patience),
    /** Clicks the first button with this accessible name, and waits for the page to be drawn. */
    click: async (name) => {
      await page.locator(`::-p-aria([name="${name}"][role="button"])`).click();
      await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    },
    /** Opens a file as the chooser would. */
    open: async (path) => (await page.$("input[type=file]")).uploadFile(path),
    /** The path and the text of the next download. */
    downloaded: async () => {
      const isDone = (name) => !name.endsWith(".crdownload") && !name.startsWith(".");
      const name = await vi.waitUntil(() => readdirSync(downloads).find(isDone), patience);
      const path = scratch().file(name);
      renameSync(join(downloads, name), path);
      return { name, path, text: readFileSync(path, "utf8") };
    },
  };
};

/**
 * Serves the built app with a command, such as `["play", "arena", "--seed", 7]`, and opens it.
 * `before` runs in the page ahead of the app. `input` is the command's standard input.
 */
export const openApp = async (
  args = ["play"],
  { before, fragment = "", input, ...options } = {},
) => {
  const [server, tab] = await Promise.all([serve(args, { input }), newTab(options)]);
  if (before) await tab.page.evaluateOnNewDocument(before);
  await tab.page.goto(server.address + fragment);
  await tab.page.waitForSelector(".stage svg");
  return { ...tab, server };
};
