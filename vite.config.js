import { defaultClientConditions, defineConfig } from "vite";
import { buildEngine } from "./scripts/engine.js";

export default defineConfig({
  plugins: [{ name: "engine", buildStart: buildEngine }],
  // Relative paths, so that the app works from any folder of any static server.
  base: "./",
  // The newer builds of fp-ts and RxJS shake down to half the size of their usual ones.
  resolve: {
    alias: { "fp-ts/lib": "fp-ts/es6" },
    conditions: ["es2015", ...defaultClientConditions],
  },
  worker: { format: "es" },
  build: {
    outDir: "dist/app",
    target: "es2023",
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: { topLevelVar: false },
      // The goofballs load the workbench on demand for Node's sake. The app has it already.
      checks: { ineffectiveDynamicImport: false },
    },
  },
});
