/** The library's types, for a folder that has nothing installed. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { jsonText, type Files } from "../../model/controllers/project.js";
import { pathInPackage } from "../cli/package-paths.js";

const TYPES = pathInPackage("dist/types");

const FOLDER = ".tickfold-types";

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    lib: ["es2023"],
    module: "preserve",
    allowJs: true,
    checkJs: true,
    allowImportingTsExtensions: true,
    resolveJsonModule: true,
    strict: true,
    // A helper in plain JavaScript should not need its types spelt out.
    noImplicitAny: false,
    skipLibCheck: true,
    noEmit: true,
    types: [],
    paths: { tickfold: [`./${FOLDER}/index.d.ts`], "tickfold/*": [`./${FOLDER}/*.d.ts`] },
  },
};

export const editorTypes = (): Files => {
  const names = readdirSync(TYPES, { recursive: true, encoding: "utf8" });
  const declarations = names
    .filter((name) => name.endsWith(".d.ts"))
    .map((name) => [join(FOLDER, name), readFileSync(join(TYPES, name), "utf8")]);
  return { "tsconfig.json": jsonText(TSCONFIG), ...Object.fromEntries(declarations) };
};
