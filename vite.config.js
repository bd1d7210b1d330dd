import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { transformSync } from "esbuild";
import { defineConfig, normalizePath } from "vite";
import { buildEngines } from "./scripts/engine.js";
import { FIRST_LOAD_SAVINGS } from "./scripts/first-load-savings.js";

/** The stylesheets are imported as text, which Vite would leave as it is written. */
const minifiedCss = {
  name: "minified-css",
  apply: "build",
  enforce: "pre",
  load: {
    filter: { id: /\.css\?raw$/ },
    handler: (id) => {
      const css = readFileSync(id.replace("?raw", ""), "utf8");
      const { code } = transformSync(css, { loader: "css", minify: true });
      return `export default ${JSON.stringify(code)};`;
    },
  },
};

/** RxJS's newest build is for ES2015, and spells out `?.` and `await`. Its source is smaller. */
const rxjsFromSource = {
  name: "rxjs-from-source",
  apply: "build",
  enforce: "pre",
  resolveId: {
    filter: { id: /^rxjs$/ },
    handler: () => ({
      id: normalizePath(resolve("node_modules/rxjs/src/index.ts")),
      moduleSideEffects: false,
    }),
  },
  load: {
    filter: { id: /rxjs\/src\/.*\.ts$/ },
    handler: (id) => {
      const tsconfigRaw = { compilerOptions: { useDefineForClassFields: false } };
      return transformSync(readFileSync(id, "utf8"), { loader: "ts", tsconfigRaw }).code;
    },
  },
};

/** What simulations share goes with the page, since one file packs better than several. */
const PAGE =
  /index\.html$|src[\\/](page|\w+[\\/](kernel|keys|turning|handlers|legibility|twin-starters))\b/;

export default defineConfig({
  plugins: [
    { name: "engine", buildStart: buildEngines },
    minifiedCss,
    rxjsFromSource,
    ...FIRST_LOAD_SAVINGS,
  ],
  // Relative paths, so that the app works from any folder of any static server.
  base: "./",
  resolve: {
    alias: [
      // The newer build of fp-ts shakes down to half the size of its usual one.
      { find: "fp-ts/lib", replacement: "fp-ts/es6" },
      // These choose between a standard built-in and a polyfill. The app takes the built-in.
      { find: /^(@stdlib\/utils-define-property)$/, replacement: "$1/lib/builtin.js" },
      { find: /^(@stdlib\/array-(?:float64|uint\d+))$/, replacement: "$1/lib/main.js" },
    ],
  },
  worker: {
    format: "es",
    // A worker has its own copy of a simulation, which must not be taken for the page's.
    rolldownOptions: { output: { chunkFileNames: "assets/worker-[name]-[hash].js" } },
  },
  build: {
    outDir: "dist/app",
    target: "es2023",
    modulePreload: false,
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      // RxJS's source exports its types as if they were values.
      shimMissingExports: true,
      treeshake: { propertyReadSideEffects: false },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        topLevelVar: false,
        generatedCode: { symbols: false },
        codeSplitting: { groups: [{ name: "index", test: PAGE }] },
      },
      // The goofballs load the workbench on demand for Node's sake. The app has it already.
      checks: { ineffectiveDynamicImport: false, shimmedExport: false, bundlerTimings: false },
    },
  },
});
