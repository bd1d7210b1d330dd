import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { compileFunction } from "node:vm";
import { describe, expect } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { simulations } from "../../src/index.js";
import { scratch } from "../command.js";
import { findBrowser } from "./find.js";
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
const engineInNode = bundled.then(({ output }) =>
  compileFunction(`${output[0].code}\nreturn engines;`)(),
);

/** The shell has the language but no web APIs, and the digest needs text as UTF-8. */
const TEXT_ENCODER = `globalThis.TextEncoder = class {
  encode = (text = "") => Uint8Array.from(unescape(encodeURIComponent(text)), (byte) => byte.charCodeAt(0));
};`;

const inShell = (code) => async (id) => {
  const ask = `engines.digestsOf("${id}").then((digests) => print(JSON.stringify(digests)), print);`;
  const { folder, file } = scratch();
  file("digests.js", [TEXT_ENCODER, code, ask].join("\n"));
  // The shell cannot open a path that is not ASCII.
  const { stdout } = await promisify(execFile)(findBrowser("jsc") ?? "jsc", ["digests.js"], {
    cwd: folder,
  });
  expect(stdout).toMatch(/^\[/);
  return JSON.parse(stdout);
};

const inPage = async (code, browser) => {
  const { page } = await newTab({ browser });
  await page.addScriptTag({ content: code });
  return (id) => page.evaluate((name) => window.engines.digestsOf(name), id);
};

describe.each([
  ["chrome", inPage],
  ["firefox", inPage],
  ["jsc", inShell],
])("%s", (engine, load) => {
  inBrowser(engine)(
    "gives Node's digests over 10,000 ticks of several seeds of each simulation",
    { timeout: 200_000 },
    async () => {
      const digestsThere = await load((await bundled).output[0].code, engine);
      for (const { id } of simulations) {
        const there = digestsThere(id);
        inNode[id] ??= await (await engineInNode).digestsOf(id);
        expect(await there, id).toEqual(inNode[id]);
        expect(new Set(inNode[id]).size).toBeGreaterThan(2);
      }
    },
  );
});
