// Builds dist/: lib and types (the library), cli (the command line) and app (the page).
// `node scripts/build.js cli app` builds only the named parts.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { bundle } from "./bundle.js";
import { buildEngine, ENGINE } from "./engine.js";
import { licenseCollector } from "./licenses.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const entryNames = Object.values(manifest.exports).flatMap(
  (entry) => entry.default?.match(/(\w+)\.js$/)[1] ?? [],
);

const isDependency = (id) => Object.hasOwn(manifest.dependencies, id.split("/")[0]);

const node = (args, output) =>
  execFileSync(process.execPath, args, { encoding: "utf8", stdio: ["ignore", output, "inherit"] });

const TSC = "node_modules/@typescript/native/bin/tsc";

/** The sandbox looks for its engine beside its own code. In the app, vite sees to that. */
const copyWasm = (folder) => copyFileSync(ENGINE, `${folder}/${basename(ENGINE)}`);

/** A part that bundles other people's packages carries their licences. */
const withLicenses = (build) => async (dir) => {
  const licenses = licenseCollector();
  await build(dir, [licenses.plugin]);
  licenses.write(`${dir}/licenses.md`);
};

/** All that the command line loads at once goes in one file, since each file costs time. */
const AT_START = { name: "start", tags: ["$initial"] };

/** The builds of these packages that are smallest and quickest to load. */
const LEAN = {
  "fp-ts/lib": "fp-ts/es6",
  rxjs: resolve("node_modules/rxjs/dist/esm/index.js"),
  fflate: resolve("node_modules/fflate/esm/browser.js"),
};

/** This file reads two globals that we never use, and that makes Node load all of web streams. */
const noWebStreams = {
  name: "no-web-streams",
  transform: {
    filter: { id: /encoding-browser\.browser\.js$/ },
    handler: (code) => code.replaceAll(", TextDecoderStream, TextEncoderStream", ""),
  },
};

const PARTS = {
  // Packages whose types the library exposes stay outside. The small ones are bundled.
  lib: withLicenses(async (dir, plugins) => {
    const input = entryNames.map((name) => `src/${name}.ts`);
    await bundle({ input, platform: "neutral", external: isDependency, plugins }, { dir });
    await bundle(
      { input: "src/effects/controllers/sandbox-worker.ts", platform: "browser", plugins },
      { dir, codeSplitting: false, minify: true },
    );
    copyWasm(dir);
  }),

  // Only the declarations that an entry point reaches are kept. The rest name bundled packages.
  types: (dir) => {
    node([TSC], "inherit");
    const entries = entryNames.map((name) => `${dir}/${name}.d.ts`);
    const listed = node([TSC, "--ignoreConfig", "--listFilesOnly", ...entries], "pipe");
    const reached = new Set(listed.split(/\r?\n/).map((path) => resolve(path)));
    for (const file of readdirSync(dir, { recursive: true }))
      if (file.endsWith(".d.ts") && !reached.has(resolve(dir, file))) rmSync(resolve(dir, file));
  },

  // Everything is bundled, into CommonJS: Node starts that much sooner than ES modules.
  cli: withLicenses(async (dir, plugins) => {
    const input = {
      platform: "node",
      external: ["piscina", /browser\/mount\.js$/],
      resolve: { alias: LEAN },
      plugins: [...plugins, noWebStreams],
    };
    const output = { dir, format: "cjs", minify: true, comments: false };
    await bundle(
      { ...input, input: "src/cli.ts" },
      { ...output, chunkFileNames: "[name].js", codeSplitting: { groups: [AT_START] } },
    );
    // On its own, or all that a worker loads at once would join the command line's start.
    await bundle(
      { ...input, input: "src/tournament-worker.ts" },
      { ...output, codeSplitting: false },
    );
    writeFileSync(`${dir}/package.json`, '{ "type": "commonjs" }\n');
    copyWasm(dir);
    node(["scripts/bytecode.js"], "ignore");
  }),

  app: withLicenses(async (_, plugins) => {
    const { build } = await import("vite");
    await build({ logLevel: "warn", plugins, worker: { plugins: () => plugins } });
  }),
};

buildEngine();
const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part](`dist/${part}`);
}
