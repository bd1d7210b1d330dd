/** The first promise, in the page: a release's link and browser storage open whole. */
import { readFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { inBrowser, newTab, openApp } from "../browser/page.js";
import { serve } from "../command.js";
import { SETS } from "./sets.js";

const it = inBrowser();

/** This runs in the page. */
const restoreStorage = async ({ local, version, stores }) => {
  for (const [key, value] of local) localStorage.setItem(key, value);
  const request = indexedDB.open("tickfold", version);
  request.onupgradeneeded = () => {
    for (const { name, keyPath, keys, values } of stores) {
      const store = request.result.createObjectStore(name, { keyPath });
      values.forEach((value, at) => store.put(value, keyPath === null ? keys[at] : undefined));
    }
  };
  await new Promise((done) => (request.onsuccess = done));
  request.result.close();
};

const lastLineOf = (recording) => JSON.parse(recording.trimEnd().split("\n").at(-1));

describe.for(SETS)("the page of version $version", ({ path, json }) => {
  const { storage, sources, fragment, won } = json("page.json");
  const end = lastLineOf(readFileSync(path("stored/won.jsonl"), "utf8"));

  it("left sources, a run and a personal best that are all still there", async () => {
    const [{ address }, app] = await Promise.all([serve(["play", "arena"]), newTab()]);
    // A file that is not the app has the same storage, and opens none of it.
    await app.page.goto(new URL("launch.json", address).href);
    await app.page.evaluate(restoreStorage, storage);
    await app.page.goto(address);

    await app.click("Code");
    await app.sees(sources.latest, ".cm-content");
    await app.page.locator(".earlier summary").click();
    await app.sees(sources.earlier, ".earlier");

    const [{ seed }] = storage.stores.find(({ name }) => name === "runs").values;
    await app.click("Runs");
    await app.sees(`Won, ${won.ticks} ticks`, ".runs");
    await app.click(`Download Arena, seed ${seed}`);
    expect(lastLineOf((await app.downloaded()).text)).toEqual(end);

    const [, best] = storage.local.find(([key]) => key.includes("/bests/"));
    await app.click(`Open Arena, seed ${seed}`);
    await app.sees(`/ ${won.ticks}`, ".clock");
    await app.click("Play");
    await app.sees(`Personal best: ${JSON.parse(best).text}`, ".card");
  });

  it("gave a link that plays to the same end", async () => {
    const app = await openApp(["play"], { fragment });
    await app.click("Watch the run");
    await app.untilTick(won.ticks);
    await app.click("Save");
    expect(lastLineOf((await app.downloaded()).text)).toEqual(end);
  });
});
