import { build, preview } from "vite";
import { expect, onTestFinished } from "vitest";
import { scratch, tickfold } from "../command.js";
import { inBrowser, newTab } from "./page.js";

const it = inBrowser();
const root = "docs/examples/vehicles";

it("mounts the guide's simulation, and saves a run that the command line verifies", async () => {
  const config = {
    root,
    configFile: false,
    logLevel: "silent",
    build: { outDir: scratch().folder },
  };
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());

  const { page, sees, untilTick, click, downloaded } = await newTab();
  await page.goto(server.resolvedUrls.local[0]);
  await sees("Click to move the lamp");
  expect(await page.$$(".stage path[transform]")).toHaveLength(9);

  await page.mouse.click(300, 300);
  await untilTick(20);
  await page.keyboard.press("l");
  await sees(/Lamp\s+off/i);
  await click("Save");

  const { path, text } = await downloaded();
  expect(text).toContain('"type":"pointer"');
  expect(tickfold(["verify", path, "--simulation", `${root}/index.ts`]).stdout).toContain(
    "identical",
  );
});
