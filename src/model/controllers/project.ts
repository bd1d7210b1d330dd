import type { Role } from "../seats.js";
import { scenarioText } from "../scenario-text.js";
import { declarations } from "./declarations.js";
import type { LanguageName } from "./languages.js";
import { LAUNCHER, LAUNCHER_SOURCE } from "./launcher.js";
import { pythonDeclarations } from "./python-declarations.js";
import { starterIn } from "./starters.js";

/** Texts by their files' names. */
export type Files = Readonly<Record<string, string>>;

const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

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

/**
 * The files that `tickfold init` writes, with the one to edit first. `controller` is what
 * `--controller` is given.
 */
export const projectFiles = (
  simulation: string,
  role: Role,
  language: LanguageName,
  controller: string,
  scenario: object,
): Files => {
  const flags = `${simulation} --scenario scenario.json --controller ${controller}`;
  return {
    ...sourceFiles(language, role),
    "scenario.json": scenarioText(scenario),
    "package.json": jsonText({
      private: true,
      type: "module",
      scripts: {
        start: `node ${LAUNCHER} play ${flags}`,
        score: `node ${LAUNCHER} run ${flags}`,
        debug: `node ${LAUNCHER} run ${flags} --trust`,
      },
    }),
    [LAUNCHER]: LAUNCHER_SOURCE,
  };
};
