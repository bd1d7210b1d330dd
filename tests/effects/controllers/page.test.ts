import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import sirv from "sirv";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished } from "vitest";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { inBrowser, newTab, openApp } from "../../browser/page.js";
import { tickfoldJson } from "../../command.js";
import { writeFiles } from "../../package/project.js";
import * as python from "./python/misbehaviour.js";
import { acting, ENDLESS_SEARCH, MISBEHAVIOUR } from "./misbehaviour.js";
import { specOf, folderWith } from "./toy.js";

const root = realpathSync(mkdtempSync(join(tmpdir(), "tickfold-sandbox-")));
afterAll(() => rmSync(root, { recursive: true, force: true }));

beforeAll(async () => {
  const module = JSON.stringify(resolve("src/effects/controllers/sandbox-page.ts"));
  writeFiles(root, {
    "index.html": '<script type="module" src="./main.js"></script>',
    "main.js": `import { sandboxInPage } from ${module}; window.sandboxInPage = sandboxInPage;`,
  });
  await build({ root, configFile: resolve("vite.config.js"), logLevel: "warn" });
});

/** A tab with nothing in it but `sandboxInPage`, bundled as the app is. */
const sandboxTab = async (browser) => {
  const server = createServer(sirv(join(root, "dist/app"), { maxAge: 60 }));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => server.close().closeAllConnections());
  const { page } = await newTab({ browser });
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  return page;
};

/** Three turns of each spec. It runs in the page too, so it may use nothing from this file. */
const answersOf = async (specs, open = window.sandboxInPage) => {
  const answers = [];
  for (const spec of specs) {
    const controller = open(spec, 7, 2);
    for (const turn of [1, 2, 3]) answers.push(await controller.ask({ turn }));
    controller.close();
  }
  return JSON.stringify(answers);
};

const WORKING = acting(`const depth = (k) => (k ? 1 + depth(k - 1) : 0); depth(1000);
  while (n < 9000) n += Math.hypot(Math.sin(n), Math.random()) ** 1.5;
  console.log(n, observation); tools.draw({ type: "circle", x: n, y: 0, radius: 1 });
  return { n, angle: Math.atan2(n, Math.exp(observation.turn)) };`);

const WORKING_PYTHON = python.acting(`import random
deep = lambda n: n and max([n], key=lambda _: deep(n - 1))
n = deep(90) + len({"a", "b", object()})
while n < 9000: n += math.hypot(math.sin(n), random.random()) ** 1.5
print(n, observation, {"a", "b", "c"})
return {"n": n, "angle": math.atan2(n, math.exp(observation["turn"]))}`);

const answersInNode = {};

describe.each(["chrome", "firefox"])("in %s", (browser) => {
  const it = inBrowser(browser);

  it.each([
    ["brain.ts", WORKING, MISBEHAVIOUR],
    ["bot.py", WORKING_PYTHON, python.MISBEHAVIOUR],
  ])(
    "gives Node's answers, faults, notes and share of the budget for %s",
    async (file, working, wrong) => {
      const sources = [working, ...Object.values(wrong).map(([source]) => source)];
      const specs = sources.map((source) => specOf({ [file]: source }));
      const inPage = await (await sandboxTab(browser)).evaluate(answersOf, specs);
      const inNode = (answersInNode[file] ??= JSON.parse(await answersOf(specs, sandboxInNode)));
      // A recursion may end the browser's own stack before the engine's, and so do less work.
      const comparable = (answer) =>
        answer.fault?.detail === "too much recursion" ? answer.fault : answer;
      for (const [at, answer] of JSON.parse(inPage).entries())
        expect(comparable(answer), sources[Math.floor(at / 3)]).toEqual(comparable(inNode[at]));
    },
  );
});

describe("while a script hangs", () => {
  inBrowser()("the page and other seats go on, until its work is spent", async () => {
    const hanging = specOf(acting(ENDLESS_SEARCH), 10_000);
    const scene = async (stuck, fine) => {
      const [waiting, closing] = [0, 1].map((seat) => window.sandboxInPage(stuck, 1, seat));
      const order = [];
      const late = waiting.ask({}).finally(() => order.push("stopped"));
      const dropped = closing.ask({});
      order.push((await window.sandboxInPage(fine, 1, 2).ask({})).action);
      closing.close();
      await dropped;
      order.push("closed");
      return { fault: (await late).fault, order };
    };
    const page = await sandboxTab("chrome");
    expect(await page.evaluate(scene, hanging, specOf(acting('return "answered";')))).toEqual({
      fault: {
        reason: "timeout",
        detail: "one turn's work came to more than 3 counted seconds",
        file: "brain.ts",
        line: 5,
      },
      order: ["answered", "closed", "stopped"],
    });
  });
});

describe("a script that starts after another has ended", () => {
  inBrowser()("gets that one's worker, and nothing that was left in it", async () => {
    const counting = acting("Math.turns = (Math.turns ?? 0) + 1; return Math.turns;");
    const page = await sandboxTab("chrome");
    const answers = JSON.parse(
      await page.evaluate(
        answersOf,
        [counting, counting].map((each) => specOf(each)),
      ),
    );
    expect(answers.map(({ action }) => action)).toEqual([1, 2, 3, 1, 2, 3]);
    expect(page.workers()).toHaveLength(1);
  });
});

describe("an engine that cannot be loaded", () => {
  inBrowser()("pauses the page and faults nobody", async () => {
    const folder = folderWith({
      "index.js": "export const act = () => ({ turn: 0, burn: false });",
    });
    const before = () => {
      const Usual = Worker;
      window.Worker = function () {
        return new Usual("./missing.js");
      };
    };
    const app = await openApp(["play", "lander", "--controller", folder], { before });
    await app.page.keyboard.press("x");
    await app.sees(/paused: the sandbox could not be loaded/);
    expect(await app.page.evaluate(() => document.body.innerText)).not.toMatch(/crash/);
  });
});

describe("one file", () => {
  inBrowser()("gives the same digest in the app and on the command line", async () => {
    const folder = folderWith({
      "index.ts": "export const act = () => ({ turn: Math.random() < 0.5 ? -1 : 1, burn: false });",
      "heavy.json": '{ "gravity": 20 }',
    });
    const flags = ["--scenario", join(folder, "heavy.json"), "--seed", 2, "--controller", folder];
    const app = await openApp(["play", "lander", ...flags]);
    await app.page.keyboard.press("x");
    await app.sees(/crashed/i);
    await app.click("Save");
    const { digest } = tickfoldJson(["replay", (await app.downloaded()).path]);
    expect(digest).toBe(tickfoldJson(["run", "lander", ...flags]).digest);
  });
});
