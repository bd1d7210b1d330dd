import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { catalogue } from "../../src/simulations.js";
import { inBrowser, newTab } from "../browser/page.js";
import { runStarter } from "./code-panel.js";
import { FIRST_LOAD_LIMIT_KB, firstLoad } from "./first-load.js";
import { serveFolder } from "./project.js";

const itInBrowser = inBrowser();

describe("the built app", () => {
  it.each(catalogue)(`opens $id with under ${FIRST_LOAD_LIMIT_KB} kB, gzipped`, ({ id }) => {
    const { files, kilobytes } = firstLoad(id);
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
    await tab.page.waitForSelector("[aria-label='The Lander scene']");
    await runStarter(tab);
    expect(asked).toContainEqual(expect.stringMatching(/\.wasm$/));
    expect(asked.filter((url) => !url.startsWith(address) && !url.startsWith("data:"))).toEqual([]);
    expect(refused).toEqual([]);
  });

  itInBrowser("fetches only the simulation that the address names", async () => {
    const [address, tab] = await Promise.all([serveFolder("dist/app"), newTab()]);
    const asked = [];
    tab.page.on("request", (request) => asked.push(request.url().replace(/#.*/, "")));
    await tab.page.goto(`${address}#labyrinth`);
    await tab.sees("Your turn.");
    const counted = ["", ...firstLoad("labyrinth").files].map((file) => address + file);
    expect(counted).toEqual(expect.arrayContaining(asked));
  });

  itInBrowser("says so if code cannot be fetched, and the run goes on", async () => {
    const [address, tab] = await Promise.all([serveFolder("dist/app"), newTab()]);
    await tab.page.goto(address);
    await tab.page.waitForSelector(".stage svg");
    await tab.page.setOfflineMode(true);
    await tab.click("Cars");
    await tab.sees('The simulation "cars" could not be loaded.', ".notice");
    await tab.click("Settings");
    await tab.sees("This part of the page could not be loaded.", ".notice");
    await tab.click("Share");
    await tab.click("Start");
    await tab.untilTick(5);
    await tab.click("Save");
    expect((await tab.downloaded()).name).toMatch(/^arena-seed-\d+\.jsonl$/);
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
