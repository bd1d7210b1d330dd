// Builds dist/: lib and types (the library), cli (the command line) and app (the page).
// `node scripts/build.js cli app` builds only the named parts.
import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { bundle } from "./bundle.js";
import { buildEngines, ENGINE_FILES, NATIVE_PYTHON_FILES } from "./engine.js";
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
const copyInto = (folder, files) => {
  for (const file of files) copyFileSync(file, `${folder}/${basename(file)}`);
};

/** A part that bundles other people's packages carries their licences. */
const withLicenses = (build) => async (dir) => {
  const licenses = licenseCollector();
  await build(dir, [licenses.plugin]);
  licenses.write(`${dir}/licenses.md`);
};

/** The builds of these packages that a bundler can cut down to what is used. */
const SHAKEABLE = {
  "fp-ts/lib": "fp-ts/es6",
  rxjs: resolve("node_modules/rxjs/dist/esm/index.js"),
  fflate: resolve("node_modules/fflate/esm/browser.js"),
};

const EXPORT_BY_GETTER =
  /^Object\.defineProperty\(exports, ['"]([\w$]+)['"], \{\s*enumerable: true,\s*get: function ?\(\) \{\s*return ([\w$]+);\s*\}\s*\}\);/gm;

/** One CommonJS file reaches another's exports through getters, which costs a tick up to a fifth. A constant needs none. */
const constantsAsPlainExports = {
  name: "constants-as-plain-exports",
  renderChunk: (code) =>
    code.replace(EXPORT_BY_GETTER, (getter, name, local) =>
      code.includes(`\nconst ${local} = `) ? `exports.${name} = ${local};` : getter,
    ),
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
    copyInto(dir, ENGINE_FILES);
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

  // Each command and each simulation becomes a file of its own, which is loaded when it is used.
  // They are CommonJS, which Node loads sooner than ES modules.
  cli: withLicenses(async (dir, plugins) => {
    await bundle(
      {
        input: ["src/cli.ts", "src/tournament-worker.ts"],
        platform: "node",
        external: ["esbuild", "piscina", /browser\/mount\.js$/],
        resolve: { alias: SHAKEABLE },
        plugins: [...plugins, constantsAsPlainExports],
      },
      { dir, format: "cjs", chunkFileNames: "[name].js", minify: true, comments: false },
    );
    writeFileSync(`${dir}/package.json`, '{ "type": "commonjs" }\n');
    copyInto(dir, [...ENGINE_FILES, ...NATIVE_PYTHON_FILES]);
  }),

  // The app carries a copy of the library, which only a user's module imports.
  app: withLicenses(async (dir, plugins) => {
    const { build } = await import("vite");
    await build({ logLevel: "warn", plugins, worker: { plugins: () => plugins } });
    const inPage = entryNames.filter((name) => !["browser", "testing"].includes(name));
    await bundle(
      {
        input: inPage.map((name) => `src/${name}.ts`),
        platform: "browser",
        external: [/browser\/mount\.js$/],
        resolve: { alias: SHAKEABLE },
        plugins,
      },
      { dir: `${dir}/library`, minify: true, comments: false },
    );
  }),
};

await buildEngines();
const asked = process.argv.slice(2);
for (const part of asked.length > 0 ? asked : Object.keys(PARTS)) {
  rmSync(`dist/${part}`, { recursive: true, force: true });
  await PARTS[part](`dist/${part}`);
}
