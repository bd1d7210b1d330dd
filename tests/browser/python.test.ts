import { readFileSync, writeFileSync } from "node:fs";
import { describe, expect } from "vitest";
import { scratch, tickfoldJson } from "../command.js";
import { inBrowser, openApp } from "./page.js";

const it = inBrowser();

const pilot = (word) => `import random

def act(observation):
    print("${word}")
    return {"turn": random.choice([-1, 0, 1]), "burn": False}
`;

const chooseLanguage = (app, name) => app.page.select('select[aria-label="Language"]', name);

it("keeps a source for each language, indents Python, and loads it only to run it", async () => {
  const app = await openApp(["play", "lander"]);
  const fetched = [];
  app.page.on("request", (request) => fetched.push(request.url()));
  await app.click("Code");
  await app.page.locator(".cm-content").click();
  await app.page.keyboard.type("// mine");
  await chooseLanguage(app, "python");
  await app.sees("def act(", ".editor");
  await app.page.locator(".cm-content").click();
  await app.page.keyboard.down("Control");
  await app.page.keyboard.press("a");
  await app.page.keyboard.up("Control");
  await app.page.keyboard.type("def act(seen):\nreturn 1 / 0");
  expect(fetched.filter((url) => /python.*\.(wasm|bin|zip)/.test(url))).toEqual([]);

  const progress = app.page.waitForSelector(".download progress");
  await app.click("Run");
  await progress;
  await app.sees("crash at controller.py, line 2: ZeroDivisionError", ".panel");
  await app.sees(/^ {4}return 1 \/ 0$/, ".cm-line:has(.cm-lintRange-error)");
  expect(await app.page.$(".download")).toBe(null);
  expect(
    fetched.filter((url) => !url.startsWith(app.server.address) && url.startsWith("http")),
  ).toEqual([]);

  await app.page.reload();
  await app.click("Code");
  await app.sees("return 1 / 0", ".editor");
  await chooseLanguage(app, "javascript");
  await app.sees("// mine", ".editor");
  await app.open(scratch().file("opened.py", pilot("opened")));
  await app.sees('print("opened"', ".editor");
});

describe.each([
  ["in the sandbox", (path) => [path]],
  ["with --trust", (path) => [path, "--trust"]],
])("a Python file %s", (_, flagsFor) => {
  it("plays in the page as on the command line, and again when it is saved", async () => {
    const path = scratch().file("bot.py", pilot("before"));
    const flags = ["lander", "--seed", 3, "--controller", ...flagsFor(path)];
    const app = await openApp(["play", ...flags]);
    await app.click("Start");
    await app.untilTick(10);
    await app.sees("tick 5, seat 0: before", ".panel");
    await app.click("Save");
    const inPage = tickfoldJson(["replay", (await app.downloaded()).path, "--at", 10]);
    expect(inPage.digest).toBe(tickfoldJson(["run", ...flags, "--ticks", 10]).digest);
    writeFileSync(path, pilot("after"));
    await app.sees("seat 0: after", ".panel");
  });
});

it("shows a program's run, which no other site can start, and lets it save at the end", async () => {
  const { folder, file } = scratch();
  const source = `import sys
for line in sys.stdin:
    print("thinking", file=sys.stderr)
    print('{"turn": 0, "burn": false}', flush=True)
open(sys.argv[1], "w").write("saved")`;
  const controller = `exec:python3 '${file("bot.py", source)}' '${folder}/learned.txt'`;
  const app = await openApp(["play", "lander", "--controller", controller]);
  const asForm = await fetch(new URL("controllers", app.server.address), {
    method: "POST",
    body: "{}",
  });
  expect([asForm.status, await asForm.text()]).toEqual([400, "expected a POST of JSON"]);
  await app.click("Start");
  await app.sees("seat 0: thinking", ".panel");
  await app.click("Restart");
  await expect
    .poll(() => readFileSync(file("learned.txt"), "utf8"), { timeout: 10_000 })
    .toBe("saved");
});
