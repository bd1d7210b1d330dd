import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import manifest from "../../package.json";
import { inBrowser, newTab } from "../browser/page.js";
import { tickfold } from "../command.js";
import { runStarter } from "./code-panel.js";
import { commandsIn, tryEveryCommand } from "./every-command.js";
import {
  copyProject,
  link,
  node,
  npm,
  output,
  serveFolder,
  TSC,
  untilServing,
  writeFiles,
} from "./project.js";

const INSTALL_MS = 240_000;
const itInBrowser = inBrowser();
const hasGit = spawnSync("git", ["--version"]).status === 0;

const root = mkdtempSync(join(tmpdir(), "tickfold-package-"));
afterAll(() => rmSync(root, { recursive: true, force: true, maxRetries: 3 }));

const SOURCES = {
  tarball: async (copy) => {
    link("node_modules", join(copy, "node_modules"));
    return join(copy, (await npm(["pack", "--silent"], copy)).trim());
  },
  git: async (copy) => {
    const settings = ["user.name=test", "user.email=test@localhost", "commit.gpgsign=false"];
    const git = (...args) =>
      output("git", [...settings.flatMap((each) => ["-c", each]), ...args], copy);
    await git("init");
    await git("add", ".");
    await git("commit", "--no-verify", "--message", "Copy");
    return `git+${pathToFileURL(copy).href}`;
  },
};

const ENTRIES = Object.keys(manifest.exports)
  .filter((path) => path !== "./package.json")
  .map((path) => `tickfold${path.slice(1)}`);

/** It prints how many names each entry point has, then the digest of a run. */
const programFor = (entries) => `
  ${entries.map((entry, index) => `import * as entry${index} from "${entry}";`).join("\n")}
  import { digest, start, TICK } from "tickfold";
  import { arena } from "tickfold/arena";

  for (const entry of [${entries.map((_, index) => `entry${index}`).join()}])
    console.log(Object.keys(entry).length > 0);
  const started = start(arena, { seed: 7 });
  if (started._tag === "Left") throw new Error(started.left.message);
  console.log(digest(arena.update(started.right, TICK)));

  // @ts-expect-error: this would pass if the types had decayed to any.
  export const mistake = () => arena.update(started.right.nothing, TICK);
`;

const PAGE = `
  import { mount } from "tickfold/browser";
  import { lander } from "tickfold/lander";
  import "./everything.js";

  mount(document.body, { simulations: [lander], seed: 1 });
`;

const IN_NODE = ENTRIES.filter((entry) => entry !== "tickfold/browser");
const RUN = ["run", "arena", "--seed", "7", "--ticks", "1", "--json"];

describe.for(Object.keys(SOURCES))("installed from %s", (source) => {
  const canInstall = source !== "git" || hasGit || process.env.CI === "true";
  const user = join(root, `${source} user é`);
  const installed = join(user, "node_modules/tickfold");
  const command = (args, input = "") => npm(["exec", "--no", "--", ...args], user, input);

  const compile = (files, options) => {
    const compilerOptions = { strict: true, skipLibCheck: false, types: [], ...options };
    writeFiles(user, { "tsconfig.json": { files, compilerOptions } });
    return node([TSC], user);
  };

  describe.runIf(canInstall)("in an empty folder", () => {
    beforeAll(async () => {
      const copy = join(root, source);
      copyProject(copy);
      writeFiles(user, {
        "package.json": { private: true, type: "module" },
        "program.ts": programFor(IN_NODE),
        "everything.ts": programFor(ENTRIES),
        "page.ts": PAGE,
        "index.html": '<meta charset="utf-8"><script type="module" src="page.ts"></script>',
      });
      await npm(["install", await SOURCES[source](copy)], user);
    }, INSTALL_MS);

    it("runs a simulation as the checkout does", async () => {
      expect(await command(["tickfold", ...RUN])).toBe(tickfold(RUN).stdout);
    });

    it("runs a controller in the sandbox", async () => {
      const run = ["run", "lander", "--controller", resolve("docs/examples/controllers/brake.js")];
      expect(await command(["tickfold", ...run])).toMatch(/landed/);
    });

    it.each([[[]], [["--trust"]]])("runs a Python project from init with %j", async (flags) => {
      const folder = `python${flags.join("")}`;
      await command(["tickfold", "init", "lander", folder, "--language", "python"]);
      const printed = await command([
        "tickfold",
        "run",
        "lander",
        "--controller",
        folder,
        ...flags,
      ]);
      expect(printed).toMatch(/score +[1-9]/);
    });

    it("has the course's xgames", async () => {
      const input = readFileSync("docs/examples/labyrinth/game.txt", "utf8");
      const { stdout } = tickfold(["labyrinth", "xgames"], { input });
      expect(JSON.parse(await command(["xgames"], input))).toEqual(JSON.parse(stdout));
    });

    it("serves the app with the course's lander", async () => {
      const line = [join(installed, manifest.bin.lander), "-g", "1.6", "--no-open", "--port", "0"];
      const { address } = await untilServing(line, user);
      const [, script] = /src="([^"]+)"/.exec(await (await fetch(address)).text());
      expect((await fetch(new URL(script, address))).status).toBe(200);
      expect(await (await fetch(`${address}launch.json`)).json()).toMatchObject({
        simulation: "lander",
      });
    });

    it("runs every command from a folder in which nothing is installed", async () => {
      const bin = join(installed, manifest.bin.tickfold);
      const tried = await tryEveryCommand(bin, join(root, `${source} elsewhere`));
      expect(tried).toEqual(commandsIn(await node([bin, "--help"], user)));
    });

    it("type-checks under nodenext, and runs in Node", async () => {
      await compile(["program.ts", "page.ts"], { module: "nodenext", outDir: "out" });
      const { digest } = JSON.parse(tickfold(RUN).stdout);
      const lines = (await node(["out/program.js"], user)).trim().split("\n");
      expect(lines).toEqual([...IN_NODE.map(() => "true"), digest]);
    });

    // Both sources give the same files, so the rest is tried on one.
    if (source !== "tarball") return;

    it("has declarations that import only its own dependencies", () => {
      const types = join(installed, "dist/types");
      const imported = readdirSync(types, { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(".d.ts"))
        .map((file) => readFileSync(join(types, file), "utf8"))
        .flatMap((text) => [...text.matchAll(/(?:from |import\()"([^."][^"/]*)/g)])
        .map(([, name]) => name);
      expect(imported).toContain("io-ts");
      expect(imported.filter((name) => !(name in manifest.dependencies))).toEqual([]);
    });

    it("type-checks for a bundler", () =>
      expect(
        compile(["page.ts"], { module: "esnext", moduleResolution: "bundler", noEmit: true }),
      ).resolves.toBe(""));

    itInBrowser("mounts the workbench, Code panel and all, in a user's vite build", async () => {
      await node([resolve("node_modules/vite/bin/vite.js"), "build", "--base", "./"], user);
      const [address, tab] = await Promise.all([serveFolder(join(user, "dist")), newTab()]);
      const logged = [];
      tab.page.on("console", (line) => line.type() === "log" && logged.push(line.text()));
      await tab.page.goto(address);
      await runStarter(tab);
      const { digest } = JSON.parse(tickfold(RUN).stdout);
      expect(logged).toEqual([...ENTRIES.map(() => "true"), digest]);
    });
  });
});

it("has a lock file that ties nobody to one registry", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(Object.keys(packages).filter((path) => "resolved" in packages[path])).toEqual([]);
  expect(packages[""].dependencies).toEqual(manifest.dependencies);
  expect(packages[""].devDependencies).toEqual(manifest.devDependencies);
});
