/** Reading scenario files, and the files in a simulation's own format that stand for one. */
import * as E from "fp-ts/lib/Either.js";
import { isObject, type Decoder } from "./codec.js";
import { completeScenario, rowsOf, seedIn, type Field, type Fields } from "./fields.js";
import { parseJson } from "./json.js";
import { refuse, type Result } from "./problem.js";
import type { Rules } from "./simulation.js";

/** Whether a file starts with a recording's header. */
export const looksLikeRecording = (text: string): boolean =>
  /^\s*\{[^\n]*"tickfold"\s*:/.test(text.slice(0, 4096));

/** The field whose value has a file format of its own, with its name. */
export const ownFileField = <S>(fields: Fields<S>): readonly [string, Field<unknown>] | undefined =>
  Object.entries(rowsOf(fields)).find(([, { file }]) => file !== undefined);

/** The names that a value of this codec may have at its top, if it is an object. */
export const namesIn = ({ shape }: Decoder<unknown>): readonly string[] => {
  if (shape.kind === "union") return shape.members.flatMap(namesIn);
  return shape.kind === "struct" ? Object.keys({ ...shape.required, ...shape.optional }) : [];
};

/** How many of these names a JSON object has. */
export const countNames = (value: unknown, names: readonly string[]): number =>
  isObject(value) ? names.filter((name) => Object.hasOwn(value, name)).length : 0;

export interface ScenarioFile<S> {
  readonly scenario: S;
  /** Only the fields that the file gave. */
  readonly given: unknown;
  readonly seed?: number;
  /** The one field that the file filled, if it was in the simulation's own format. */
  readonly filled?: string;
}

/**
 * Reads a JSON object of the fields that differ from the defaults, or a file in the simulation's
 * own format, which fills one field. A refusal is in terms of the one that it resembles.
 */
export const parseScenarioFile = <S>(
  { fields }: Rules<unknown, S>,
  text: string,
): Result<ScenarioFile<S>> => {
  if (looksLikeRecording(text)) return refuse("this is a recording, not a scenario");
  if (text.trim() === "") return refuse("the file is empty; a scenario is a JSON object");
  const json = parseJson(text);
  const asScenario = E.flatMap(json, (given) =>
    E.flatMap(completeScenario(fields, given), (scenario) =>
      E.map((seed?: number) => ({ scenario, given, seed }))(seedIn(fields, given)),
    ),
  );
  const [filled = "", row] = ownFileField(fields) ?? [];
  if (E.isRight(asScenario) || row?.file === undefined) return asScenario;

  const given = E.getOrElseW(() => null)(json);
  const ownNames = countNames(given, namesIn(row.codec));
  if (countNames(given, Object.keys(rowsOf(fields))) >= Math.max(1, ownNames)) return asScenario;
  const value = row.file.parse(text);
  if (E.isLeft(value)) return ownNames > 0 || !/^\s*\{/.test(text) ? value : asScenario;
  const own = { [filled]: value.right };
  return E.map((scenario: S) => ({ scenario, given: own, filled }))(completeScenario(fields, own));
};

/** The scenario of a file, for a caller that picks its own seeds. */
export const parseScenario = <S>(simulation: Rules<unknown, S>, text: string): Result<S> =>
  E.map(({ scenario }: ScenarioFile<S>) => scenario)(parseScenarioFile(simulation, text));
