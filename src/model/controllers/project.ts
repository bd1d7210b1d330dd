import type { Role } from "../seats.js";
import { scenarioText } from "../scenario-file.js";
import { declarations } from "./declarations.js";

const jsonText = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;

/** The files that `tickfold init` writes, by name. `controller` is what `--controller` is given. */
export const projectFiles = (
  simulation: string,
  role: Role,
  controller: string,
  scenario: object,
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
        start: `tickfold play ${flags}`,
        score: `tickfold run ${flags}`,
        debug: `tickfold run ${flags} --trust`,
      },
    }),
    "tsconfig.json": jsonText({
      compilerOptions: {
        target: "es2023",
        module: "preserve",
        types: [],
        strict: true,
        noEmit: true,
        allowImportingTsExtensions: true,
      },
    }),
  };
};
