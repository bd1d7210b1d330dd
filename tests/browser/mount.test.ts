import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { bundle } from "../../scripts/bundle.js";
import { inBrowser, newTab } from "./page.js";

const it = inBrowser();

const bundled = bundle(
  {
    input: fileURLToPath(new URL("./host.ts", import.meta.url)),
    platform: "browser",
    write: false,
    logLevel: "silent",
  },
  { format: "iife", name: "host", codeSplitting: false },
);

/** Serves a page that has the workbench in `#game`. `changes` is source for more of the arena. */
const openHost = async (html, changes = "") => {
  const script = `host.mount(game, { seed: 7, simulations: [{ ...host.arena, ${changes} }] })`;
  const { code } = (await bundled).output[0];
  const server = createServer(({ url }, response) => {
    response.setHeader(
      "Content-Type",
      `text/${url === "/host.js" ? "javascript" : "html"}; charset=utf-8`,
    );
    const page = `<!doctype html>${html}<script src="host.js"></script><script>${script}</script>`;
    response.end(url === "/host.js" ? code : page);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  const tab = await newTab();
  await tab.page.goto(`http://127.0.0.1:${server.address().port}/`);
  await tab.page.waitForSelector(".stage");
  return tab;
};

it("fills its element, leaves the host its typing, and opens its own links", async () => {
  const { page, text, sees, click, untilTick } = await openHost(`
    <div id="notes" contenteditable></div>
    <select id="list"><option>a<option>p</select>
    <div id="widget"></div>
    <script>widget.attachShadow({ mode: "open" }).innerHTML = "<input>"</script>
    <div id="game" style="height: 500px"></div>`);
  const bottomOf = (selector) =>
    page.$eval(selector, (each) => each.getBoundingClientRect().bottom);
  expect(await bottomOf(".timeline")).toBe(await bottomOf("#game"));

  await page.type("#notes", "p, q. t?");
  await page.type("#list", "p");
  await page.type("#widget >>> input", "p 0");
  expect(await text("#notes")).toBe("p, q. t?");
  expect(await page.$eval("#list", ({ value }) => value)).toBe("p");
  expect(await page.$eval("#widget >>> input", ({ value }) => value)).toBe("p 0");
  await page.waitForSelector("[data-mode=ready]");

  await click("Start");
  await untilTick(5);
  await click("Share");
  const link = await (await page.waitForSelector("dialog input")).evaluate(({ value }) => value);
  const friend = await newTab();
  await friend.page.goto(link);
  await friend.sees(/Someone shared a run\s+Arena, seed 7/, "dialog");
  await page.bringToFront();
  await page.goto(link);
  await sees("Someone shared a run", "dialog");
});

it.for([
  ["view throws", "view", 'throw new Error("no picture")'],
  ["gauges throw", "gauges", 'throw new Error("no picture")'],
  ["panel throws", "panel", 'throw new Error("no picture")'],
  ["view gives a node that the DOM refuses", "view", 'return host.svg("g", { "no picture": 1 })'],
])("pauses and says why when the %s, and then carries on", async ([, part, fault]) => {
  const { page, sees, tick, click, untilTick } = await openHost(
    '<div id="game"></div>',
    `${part}(world, context) { if (world.tick >= 9) ${fault}; return host.arena.${part}(world, context) }`,
  );
  await page.keyboard.press("p");
  await sees(/The run is paused: it could not be drawn: .*no picture/, ".notice");
  await sees("no picture", ".failed");
  await page.waitForSelector("[data-mode=paused]");

  await page.keyboard.press("Home");
  await page.waitForSelector(".failed", { hidden: true });
  expect(await tick()).toBe(0);
  await click("Restart");
  await (await page.$(".stage")).click({ offset: { x: 3, y: 3 } });
  await untilTick(1);
});

it.for([
  ["throws", 'throw new Error("no picture")'],
  ["gives a node that the DOM refuses", 'return host.svg("path", { "no picture": 1 })'],
])("drops a ghost whose view %s, and plays on", async ([, fault]) => {
  // The ghost is drawn after the run, with the same camera.
  const { page, sees, click, tick, untilTick } = await openHost(
    '<div id="game"></div>',
    `view(world, context) {
      const isGhost = window.camera === context.camera;
      window.camera = context.camera;
      if (isGhost && world.tick > 2) ${fault};
      return host.arena.view(world, context);
    }`,
  );
  await page.keyboard.press("p");
  await untilTick(5);
  await page.keyboard.press("Home");
  await click("Take over");
  await page.select("[aria-label=Ghost]", "branch 0");
  await page.waitForSelector("[data-ghost]");
  await click("Start");
  await sees(/The ghost is gone, since its code failed: .*no picture/, ".notice");
  await untilTick((await tick()) + 5);
  expect(await page.$(".failed")).toBeNull();
});

it("carries on after an error in a source of events, and in a command", async () => {
  const { page, sees, click, untilTick } = await openHost('<div id="game"></div>');
  await page.evaluate(() => {
    const event = new KeyboardEvent("keydown", { key: "p" });
    const get = () => JSON.parse("{");
    dispatchEvent(Object.defineProperty(event, "metaKey", { get }));
    URL.createObjectURL = get;
  });
  await sees("Something went wrong", ".notice");
  await click("Save");
  await sees("That did not work", ".notice");
  await page.keyboard.press("p");
  await untilTick(3);
});
