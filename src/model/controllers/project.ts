import * as R from "fp-ts/lib/ReadonlyRecord.js";
import type { Role } from "../seats.js";
import { scenarioText } from "../scenario-text.js";
import { declarations } from "./declarations.js";
import type { LanguageName } from "./languages.js";
import { LAUNCHER, LAUNCHER_SOURCE } from "./launcher.js";
import { pythonDeclarations } from "./python-declarations.js";
import { starterIn } from "./starters.js";

/** Texts by their files' names. */
export type Files = Readonly<Record<string, string>>;

export const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

const TSCONFIG = {
  compilerOptions: {
    target: "es2023",
    lib: ["es2023"],
    module: "preserve",
    resolveJsonModule: true,
    isolatedModules: true,
    types: [],
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
  },
};

const sourceFiles = (language: LanguageName, role: Role): Files => {
  const starter = starterIn(language, role);
  switch (language) {
    case "javascript":
      return {
        "index.ts": starter,
        "tickfold.d.ts": declarations(role),
        "tsconfig.json": jsonText(TSCONFIG),
      };
    case "python":
      return { "main.py": starter, "tickfold.py": pythonDeclarations(role) };
  }
};

/** A `package.json` whose scripts give Tickfold these arguments, and the launcher that they use. */
export const scriptFiles = (commands: Readonly<Record<string, string>>): Files => ({
  "package.json": jsonText({
    private: true,
    type: "module",
    scripts: R.map((command: string) => `node ${LAUNCHER} ${command}`)(commands),
  }),
  [LAUNCHER]: LAUNCHER_SOURCE,
});

/**
 * The files of a controller's project, with the one to edit first. `controller` is what
 * `--controller` is given. A task brings its own scenario, so its project has none.
 */
export const projectFiles = (
  simulation: string,
  role: Role,
  language: LanguageName,
  controller: string,
  scenario: object | null,
): Files => {
  const flags = `${simulation}${scenario ? " --scenario scenario.json" : ""} --controller ${controller}`;
  return {
    ...sourceFiles(language, role),
    ...(scenario && { "scenario.json": scenarioText(scenario) }),
    ...scriptFiles({
      start: `play ${flags}`,
      score: `run ${flags}`,
      ...(scenario === null && { check: `check ${flags}` }),
      debug: `run ${flags} --trust`,
    }),
  };
};
