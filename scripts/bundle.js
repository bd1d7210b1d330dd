import { readFileSync } from "node:fs";
import { resolve as fromRoot } from "node:path";
import { build } from "rolldown";

/** Node has a TextDecoder too, so it needs that package's own no more than a browser does. */
const ALIASES = {
  "@exodus/bytes/encoding-browser.js": fromRoot(
    "node_modules/@exodus/bytes/encoding-browser.browser.js",
  ),
};

/** `import text from "./file?raw"` gives the file's text, as it does in Vite. */
const rawImports = {
  name: "raw-imports",
  load: {
    filter: { id: /\?raw$/ },
    handler: (id) => ({ code: readFileSync(id.replace(/\?raw$/, ""), "utf8"), moduleType: "text" }),
  },
};

/** How the library, the command line and the benchmarks are all bundled. */
export const bundle = ({ resolve, plugins = [], ...input }, output) =>
  build({
    ...input,
    plugins: [...plugins, rawImports],
    resolve: {
      mainFields: ["module", "main"],
      ...resolve,
      alias: { ...ALIASES, ...resolve?.alias },
    },
    // V8 folds a module's `const`s into the code that uses them, and cannot fold `var`s. That is
    // worth up to a third of the arena's tick.
    output: { format: "esm", topLevelVar: false, ...output },
  });
