import * as E from "fp-ts/lib/Either.js";
import { completeScenario, rowsOf, type Fields } from "./fields.js";
import { parseJson } from "./json.js";
import { refuse, type Result } from "./problem.js";
import type { Rules } from "./simulation.js";

/** Whether a file starts with a recording's header. */
export const looksLikeRecording = (text: string): boolean =>
  /^\s*\{[^\n]*"tickfold"\s*:/.test(text.slice(0, 4096));

/** A file in a simulation's own format, as the one field that it fills. Null if it has none. */
export const parseOwnFile = <S>(fields: Fields<S>, text: string): Result<object> | null => {
  const [key = "", row] = Object.entries(rowsOf(fields)).find(([, { file }]) => file) ?? [];
  return row?.file ? E.map((value) => ({ [key]: value }))(row.file.parse(text)) : null;
};

/**
 * A scenario file: a JSON object of the fields that differ from the defaults. One that starts with
 * a number can only be in the simulation's own format.
 */
export const parseScenario = <S>({ fields }: Rules<unknown, S>, text: string): Result<S> => {
  if (looksLikeRecording(text)) return refuse("this is a recording, not a scenario");
  if (text.trim() === "") return refuse("the file is empty; a scenario is a JSON object");
  const given = (/^\s*[-+.\d]/.test(text) && parseOwnFile(fields, text)) || parseJson(text);
  return E.flatMap(given, (values) => completeScenario(fields, values));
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
