import { build } from "rolldown";

/** How the library, the command line and the benchmarks are all bundled. */
export const bundle = ({ resolve, ...input }, output) =>
  build({
    ...input,
    resolve: { mainFields: ["module", "main"], ...resolve },
    // V8 folds a module's `const`s into the code that uses them, and cannot fold `var`s. That is
    // worth up to a third of the arena's tick.
    output: { format: "esm", topLevelVar: false, ...output },
  });
