/** A user's own module in the page: played, edited while it runs, and published. */
import { readFileSync, writeFileSync } from "node:fs";
import axe from "axe-core";
import { expect, vi } from "vitest";
import { scratch, tickfold, tickfoldJson } from "../command.js";
import { serveFolder } from "../package/project.js";
import { inBrowser, newTab, openApp, PHONE } from "./page.js";
import { violations } from "./violations.js";

const it = inBrowser();

const BALL = readFileSync("docs/examples/sketches/ball.js", "utf8");

const heights = ({ page }) =>
  page.$$eval(".stage circle", (circles) => circles.map((each) => Number(each.getAttribute("cy"))));

const jumpAndPause = async (app) => {
  await app.click("Start");
  await app.untilTick(20);
  await app.page.keyboard.press(" ");
  await app.untilTick((await app.tick()) + 5);
  await app.page.keyboard.press("p");
  await app.sees("Paused.");
};

it("shows the same tick under a saved rule, with the old run as a ghost", async () => {
  const { file } = scratch();
  const path = file(
    "ball.js",
    BALL.replace("0.5", "GRAVITY").replace("\n", '\nimport { GRAVITY } from "./rule.js";'),
  );
  file("rule.js", "export const GRAVITY = 0.5;");
  const app = await openApp(["play", path], { before: axe.source });
  await jumpAndPause(app);
  const [tick, [before]] = [await app.tick(), await heights(app)];

  file("rule.js", "export const GRAVITY = 0.25;");
  await vi.waitFor(async () => expect(await heights(app)).toHaveLength(2), 20_000);
  await app.click("Save");
  const saved = (await app.downloaded()).path;
  const { world, ticks } = tickfoldJson(["replay", saved, "--simulation", path]);
  expect([await app.tick(), ticks]).toEqual([tick, tick]);
  expect(await heights(app)).toEqual(
    expect.arrayContaining([before, expect.closeTo(world.state.y, 1)]),
  );
  expect(world.state.y).not.toBeCloseTo(before, 0);
  expect(readFileSync(saved, "utf8")).toContain('"key":" "');
  expect(tickfold(["verify", saved, "--simulation", path]).status).toBe(0);

  file("rule.js", "export const GRAVITY = ;");
  await app.sees("rule.js, line 1: Unexpected", ".problem");
  expect(await violations(app)).toEqual([]);
  file("rule.js", "export const GRAVITY = undefined;");
  await app.sees(/ball\.js, line \d, at tick 1: .* state\.vy is NaN/, ".problem");
  await app.click("Resume");
  await app.untilTick(tick + 5);
  file("rule.js", "export const GRAVITY = 1;");
  await app.page.waitForSelector(".problem", { hidden: true });

  await app.open(saved);
  await app.sees("Other rules made this run");
});

it("takes up a scenario that was saved together with a rule that failed", async () => {
  const { file } = scratch();
  const game = (step) => `import { sketch, text } from "tickfold";
    export default sketch({
      settings: { size: 1 },
      init: ({ settings }) => ({ size: settings.size, n: 0 }),
      onTick: (state) => ({ ...state, n: state.n + ${step} }),
      draw: ({ size }) => [text(100, 100, "size " + size)],
    });`;
  const [path, scenario] = [file("game.js", game(1)), file("s.json", '{"size": 2}')];
  const app = await openApp(["play", path, "--scenario", scenario]);
  await app.click("Start");
  await app.untilTick(5);
  await app.click("Pause");
  file("game.js", game("undefined"));
  file("s.json", '{"size": 3}');
  await app.sees("NaN", ".problem");
  file("game.js", game(2));
  await app.page.waitForSelector("::-p-text(size 3)");
});

it("explains a mistake that comes up in play", async () => {
  const broken = BALL.replace("{ ...ball, vy: -12 }", "ball.jump.height");
  const app = await openApp(["play", scratch().file("ball.js", broken)]);
  await app.page.keyboard.press(" ");
  await app.sees(/ball\.js, line 6, at tick 0: .*It read state\.jump/, ".notice");
});

it("keeps the tick on show when a controller is saved", async () => {
  const pilot = (burn) =>
    `export const act = () => (console.log("burn ${burn}"), { turn: 0, burn: ${burn} });`;
  const path = scratch().file("pilot.js", pilot(false));
  const app = await openApp(["play", "lander", "--controller", path]);
  await app.click("Start");
  await app.untilTick(12);
  await app.click("Pause");
  await app.click("Step back");
  const clock = await app.text(".clock");
  writeFileSync(path, pilot(true));
  await app.sees("burn true", ".logged");
  await app.page.waitForSelector(".ghost");
  expect(await app.text(".clock")).toBe(clock);
});

it("shows a second recording as a ghost", async () => {
  const { file } = scratch();
  const flight = ["run", "lander", "--ticks", 60, "--record"];
  tickfold([...flight, file("a.jsonl")]);
  tickfold([...flight, file("b.jsonl"), "--controller", "autopilot"]);
  const app = await openApp(["play", file("a.jsonl"), "--ghost", file("b.jsonl"), "--at", 40]);
  await app.page.waitForSelector(".ghost");
  expect([await app.tick(), await app.text(".ghost")]).toEqual([
    40,
    expect.stringContaining("b.jsonl"),
  ]);
});

it("publishes a site whose links lead to the same run", async () => {
  const { file } = scratch();
  tickfold(["publish", file("ball.js", BALL), "--out", file("site")]);
  const [address, author, friend] = await Promise.all([
    serveFolder(file("site")),
    newTab(),
    newTab({ viewport: PHONE, dark: true }),
  ]);
  await author.page.goto(address);
  await jumpAndPause(author);
  const [tick, height] = [await author.tick(), await heights(author)];
  await author.click("Share");
  const link = await author.page.waitForSelector("[aria-label=Link]");
  await friend.page.evaluateOnNewDocument(axe.source);
  await friend.page.goto(await link.evaluate((input) => input.value));
  await friend.click("Watch the run");
  await friend.untilTick(tick);
  expect(await heights(friend)).toEqual(height);
  expect(await violations(friend)).toEqual([]);
});
