/** Writing a scenario as a file. */
import { overriddenIn, type Values } from "./fields.js";
import type { Rules } from "./simulation.js";

/** A field a line, and a list's items a line each, so that people can edit and compare it. */
export const scenarioText = (scenario: object): string => {
  const valueText = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(scenario).map(([key, value]) => `  "${key}": ${valueText(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
};

/** The file that gives this very map again. It leaves out the fields that count for nothing. */
export const scenarioFileText = <S>(
  { fields }: Rules<unknown, S>,
  { scenario, seed }: { readonly scenario: Values; readonly seed: number },
): string => {
  const unused = overriddenIn(fields, scenario);
  const used = Object.entries(scenario).filter(([name]) => !unused.includes(name));
  return scenarioText({ seed, ...Object.fromEntries(used) });
};
