import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { inBrowser, newTab } from "../browser/page.js";
import { runStarter } from "./code-panel.js";
import { FIRST_LOAD_LIMIT_KB, firstLoad } from "./first-load.js";
import { serveFolder } from "./project.js";

const itInBrowser = inBrowser();

describe("the built app", () => {
  it(`loads under ${FIRST_LOAD_LIMIT_KB} kB, gzipped, at first`, () => {
    const { files, kilobytes } = firstLoad();
    expect(files).toContainEqual(expect.stringMatching(/\.js$/));
    expect(kilobytes).toBeLessThan(FIRST_LOAD_LIMIT_KB);
  });

  itInBrowser("works from a sub-path of a static server, and asks nobody else", async () => {
    const [address, tab] = await Promise.all([serveFolder("dist/app"), newTab()]);
    const [asked, refused] = [[], []];
    tab.page.on("request", (request) => asked.push(request.url()));
    tab.page.on("response", (answer) => answer.status() >= 400 && refused.push(answer.url()));

    await tab.page.goto(address);
    await tab.page.waitForSelector(".stage svg");
    await tab.page.keyboard.press("ArrowUp");
    await tab.untilTick(5);
    const counted = ["", ...firstLoad().files].map((file) => address + file);
    expect(counted).toEqual(expect.arrayContaining(asked));

    await tab.click("Lander");
    await runStarter(tab);
    expect(asked).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(asked.filter((url) => !url.startsWith(address) && !url.startsWith("data:"))).toEqual([]);
    expect(refused).toEqual([]);
  });
});

it.each([
  ["app", ["rxjs", "snabbdom", "@codemirror/view", "quickjs-wasi"]],
  ["cli", ["commander", "sucrase", "quickjs-wasi"]],
  ["lib", ["pure-rand", "@stdlib/math-base-special-sin", "quickjs-wasi"]],
])("dist/%s carries the licences of the packages in it", (part, packages) => {
  const text = readFileSync(`dist/${part}/licenses.md`, "utf8");
  for (const name of packages) expect(text).toContain(` ${name} `);
  expect(text).toContain("Permission is hereby granted");
});
