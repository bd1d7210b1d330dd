import { describe, expect } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { simulations } from "../../src/index.js";
import { digestsOf } from "./engines.js";
import { inBrowser, newTab } from "./page.js";

const bundled = bundle(
  {
    input: "tests/browser/engines.ts",
    platform: "browser",
    write: false,
    logLevel: "silent",
  },
  { format: "iife", name: "engines", codeSplitting: false },
);

const inNode = {};

describe.each(["chrome", "firefox"])("%s", (browser) => {
  inBrowser(browser)(
    "gives Node's digests over 10,000 ticks of several seeds of each simulation",
    { timeout: 200_000 },
    async () => {
      const { page } = await newTab({ browser });
      await page.addScriptTag({ content: (await bundled).output[0].code });
      for (const { id } of simulations) {
        const inPage = page.evaluate((name) => window.engines.digestsOf(name), id);
        inNode[id] ??= await digestsOf(id);
        expect(await inPage, id).toEqual(inNode[id]);
        expect(new Set(inNode[id]).size).toBeGreaterThan(2);
      }
    },
  );
});
