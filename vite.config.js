import { readFileSync } from "node:fs";
import { transformSync } from "esbuild";
import { defaultClientConditions, defineConfig } from "vite";
import { buildEngine } from "./scripts/engine.js";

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

/** What only simulations share goes in one file, which packs better than several small ones. */
const CHUNKS = [
  { name: "index", tags: ["$initial"], priority: 1 },
  { name: "shared", test: /src[\\/](model|update)[\\/](kernel|keys|turning|handlers)\b/ },
];

export default defineConfig({
  plugins: [{ name: "engine", buildStart: buildEngine }, minifiedCss],
  // Relative paths, so that the app works from any folder of any static server.
  base: "./",
  resolve: {
    alias: [
      // The newer builds of fp-ts and RxJS shake down to half the size of their usual ones.
      { find: "fp-ts/lib", replacement: "fp-ts/es6" },
      // These choose between a standard built-in and a polyfill. The app takes the built-in.
      { find: /^(@stdlib\/utils-define-property)$/, replacement: "$1/lib/builtin.js" },
      { find: /^(@stdlib\/array-(?:float64|uint\d+))$/, replacement: "$1/lib/main.js" },
    ],
    conditions: ["es2015", ...defaultClientConditions],
  },
  worker: { format: "es" },
  build: {
    outDir: "dist/app",
    target: "es2023",
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: { topLevelVar: false, codeSplitting: { groups: CHUNKS } },
      // The goofballs load the workbench on demand for Node's sake. The app has it already.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
