// Builds dist/: lib and types (the library), cli (the command line) and app (the page).
// `node scripts/build.js cli app` builds only the named parts.
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { bundle } from "./bundle.js";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));

const libraryEntries = Object.values(manifest.exports)
  .flatMap((entry) => entry.default?.match(/(\w+)\.js$/)[1] ?? [])
  .map((name) => `src/${name}.ts`);

const isDependency = (id) => Object.hasOwn(manifest.dependencies, id.split("/")[0]);

/** The sandbox looks for this file beside its own code. In the app, vite sees to that. */
const copyWasm = (folder) =>
  copyFileSync(
    createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
    `${folder}/emscripten-module.wasm`,
  );

/** The library names its worker by the built file, for a user's bundler to find. */
const builtWorker = {
  name: "built-worker",
  renderChunk: (code) => code.replace("./sandbox-worker.ts", "./sandbox-worker.js"),
};

/** All that the command line loads at once goes in one file, since each file costs time. */
const AT_START = { name: "start", tags: ["$initial"] };

const PARTS = {
  // Packages whose types the library exposes stay outside. The small ones are bundled.
  lib: async () => {
    await bundle(
      {
        input: libraryEntries,
        platform: "neutral",
        external: isDependency,
        plugins: [builtWorker],
      },
      { dir: "dist/lib" },
    );
    await bundle(
      { input: "src/effects/controllers/sandbox-worker.ts", platform: "browser" },
      { dir: "dist/lib", codeSplitting: false, minify: true },
    );
    copyWasm("dist/lib");
  },

  types: () =>
    execFileSync(process.execPath, ["node_modules/@typescript/native/bin/tsc"], {
      stdio: "inherit",
    }),

  // Everything is bundled, into CommonJS: Node starts that much sooner than ES modules.
  cli: async () => {
    await bundle(
      {
        input: ["src/cli.ts", "src/tournament-worker.ts"].filter((path) => existsSync(path)),
        platform: "node",
        external: ["piscina", /browser\/mount\.js$/],
        resolve: {
          alias: { "fp-ts/lib": "fp-ts/es6", rxjs: resolve("node_modules/rxjs/dist/esm/index.js") },
        },
      },
      { dir: "dist/cli", format: "cjs", minify: true, codeSplitting: { groups: [AT_START] } },
    );
    writeFileSync("dist/cli/package.json", '{ "type": "commonjs" }\n');
    copyWasm("dist/cli");
  },

  app: async () => (await import("vite")).build({ logLevel: "warn" }),
};

const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part]();
}
