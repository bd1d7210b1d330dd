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

/** Builds the app with `code` in a module's place. */
const replacing = (id, code) => ({
  name: `replace ${id.source}`,
  apply: "build",
  transform: { filter: { id }, handler: () => code },
});

/** Vite's own helper is a kilobyte, nearly all for stylesheets and nonces, which the app lacks. */
const smallPreloader = replacing(
  /vite\/preload-helper/,
  `export const __vitePreload = (load, files, base) => {
    for (const file of files ?? []) {
      const link = { rel: "modulepreload", href: new URL(file, base) };
      document.head.append(Object.assign(document.createElement("link"), link));
    }
    return load();
  };`,
);

/** The app has only our own simulations, whose parts the compiler and the tests have checked. */
const noContractCheck = replacing(
  /src\/model\/contract\.ts$/,
  'export { right as checkParts } from "fp-ts/lib/Either.js";',
);

/** What only simulations share goes in one file, which packs better than several small ones. */
const CHUNKS = [
  { name: "index", tags: ["$initial"], priority: 1 },
  { name: "shared", test: /src[\\/](model|update)[\\/](kernel|keys|turning|handlers)\b/ },
];

export default defineConfig({
  plugins: [
    { name: "engine", buildStart: buildEngine },
    minifiedCss,
    smallPreloader,
    noContractCheck,
  ],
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
      optimization: { inlineConst: { mode: "all", pass: 3 } },
      output: {
        topLevelVar: false,
        generatedCode: { symbols: false },
        codeSplitting: { groups: CHUNKS },
      },
      // The goofballs load the workbench on demand for Node's sake. The app has it already.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
