import type { Role } from "../seats.js";
import { scenarioText } from "../scenario-text.js";
import { declarations } from "./declarations.js";

const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** Hidden, so that it is not read as a part of the controller. */
const LAUNCHER = ".tickfold.js";

/** A clone puts no command on the path. A URL in a file also spares us each shell's quoting. */
const launcher = (commandUrl: string): string =>
  "// Starts the Tickfold that wrote this project. If that moves, point this at its bin/tickfold.js.\n" +
  `import ${JSON.stringify(commandUrl)};\n`;

/** The files that `tickfold init` writes, by name. `controller` is what `--controller` is given. */
export const projectFiles = (
  simulation: string,
  role: Role,
  controller: string,
  scenario: object,
  commandUrl: string,
): Readonly<Record<string, string>> => {
  const flags = `${simulation} --scenario scenario.json --controller ${controller}`;
  return {
    "index.ts": role.starter,
    "tickfold.d.ts": declarations(role),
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
    [LAUNCHER]: launcher(commandUrl),
    "tsconfig.json": jsonText({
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
    }),
  };
};
