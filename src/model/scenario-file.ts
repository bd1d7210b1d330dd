import * as E from "fp-ts/lib/Either.js";
import { completeScenario } from "./fields.js";
import { parseJson } from "./json.js";
import { refuse, type Result } from "./problem.js";
import type { Rules } from "./simulation.js";

/** Whether a file starts with a recording's header. */
export const looksLikeRecording = (text: string): boolean =>
  /^\s*\{[^\n]*"tickfold"\s*:/.test(text.slice(0, 4096));

/** A scenario file: a JSON object of the fields that differ from the defaults. */
export const parseScenario = <S>({ fields }: Rules<unknown, S>, text: string): Result<S> => {
  if (looksLikeRecording(text)) return refuse("this is a recording, not a scenario");
  if (text.trim() === "") return refuse("the file is empty; a scenario is a JSON object");
  return E.flatMap(parseJson(text), (given) => completeScenario(fields, given));
};

/** A field a line, and a list's items a line each, so that people can edit and compare it. */
export const scenarioText = (scenario: object): string => {
  const valueText = (value: unknown): string =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(",\n")}\n  ]`
      : JSON.stringify(value);
  const lines = Object.entries(scenario).map(([key, value]) => `  "${key}": ${valueText(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
};
