// Builds dist/: lib and types (the library), cli (the command line) and app (the page).
// `node scripts/build.js cli app` builds only the named parts.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { build as esbuild } from "esbuild";

const manifest = JSON.parse(readFileSync("package.json", "utf8"));
const common = { bundle: true, splitting: true, format: "esm", target: "es2023" };

const libraryEntries = Object.values(manifest.exports)
  .flatMap((entry) => entry.default?.match(/(\w+)\.js$/)[1] ?? [])
  .map((name) => `src/${name}.ts`)
  .filter((path) => existsSync(path));

// The sandbox looks for its wasm file beside its own code. In the page, vite sees to that.
const withQuickJs = (entry) => ({
  entryPoints: {
    [basename(entry, ".ts")]: entry,
    "emscripten-module": "@jitl/quickjs-wasmfile-release-sync/wasm",
  },
  loader: { ".wasm": "copy" },
});

const PARTS = {
  // Packages whose types the library exposes stay outside. The small ones are bundled.
  lib: async () => {
    await esbuild({
      ...common,
      entryPoints: libraryEntries,
      outdir: "dist/lib",
      platform: "neutral",
      mainFields: ["module", "main"],
      external: Object.keys(manifest.dependencies),
    });
    // The workbench starts this by its URL, which a user's bundler follows.
    await esbuild({
      ...common,
      ...withQuickJs("src/effects/controllers/sandbox-worker.ts"),
      outdir: "dist/lib",
      platform: "browser",
      splitting: false,
      minify: true,
      alias: { "fp-ts/lib": "fp-ts/es6" },
    });
  },

  types: () =>
    execFileSync(process.execPath, ["node_modules/@typescript/native/bin/tsc"], {
      stdio: "inherit",
    }),

  // Everything is bundled, from ES modules where they exist: that starts three times as fast.
  cli: () =>
    esbuild({
      ...common,
      ...withQuickJs("src/cli.ts"),
      outdir: "dist/cli",
      platform: "node",
      minify: true,
      mainFields: ["module", "main"],
      conditions: ["es2015"],
      alias: { "fp-ts/lib": "fp-ts/es6" },
      external: ["piscina"],
      banner: {
        js: 'import{createRequire as requireFrom}from"node:module";const require=requireFrom(import.meta.url);',
      },
    }),

  app: async () => (await import("vite")).build({ logLevel: "warn" }),
};

const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part]();
}
