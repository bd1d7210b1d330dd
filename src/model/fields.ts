import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import * as c from "./codec.js";
import { throughJson } from "./json.js";
import type { Result } from "./problem.js";

/** One row of a scenario's table, which yields the codec, the defaults and the settings form. */
export interface Field<A> {
  readonly label: string;
  readonly unit?: string;
  readonly help?: string;
  /** The heading that the form files it under. */
  readonly group?: string;
  /** Another field that, unless it is null, makes this one count for nothing. */
  readonly unless?: string;
  readonly codec: c.Decoder<A>;
  readonly default: A;
  /** The range from which property tests draw a number. Without it they keep the default. */
  readonly tried?: readonly [min: number, max: number];
  /** For a value that has a file format of its own, which the page can then open. */
  readonly file?: { parse(text: string): Result<A> };
}

export type Fields<Scenario> = { readonly [K in keyof Scenario]: Field<Scenario[K]> };
export type ScenarioOf<F> = { readonly [K in keyof F]: F[K] extends Field<infer A> ? A : never };

/** Makes a row whose type is its codec's. */
export const field = <A>(
  label: string,
  codec: c.Decoder<A>,
  fallback: NoInfer<A>,
  more: Omit<Field<NoInfer<A>>, "label" | "codec" | "default"> = {},
): Field<A> => ({ label, codec, default: fallback, ...more });

export const rowsOf = <S>(fields: Fields<S>): Readonly<Record<string, Field<unknown>>> => fields;

/** The codec of a scenario that has every value. */
export const scenarioCodec = <S>(fields: Fields<S>): c.Decoder<S> =>
  // A struct over the table's own keys is a decoder of S; the checker cannot follow the mapping.
  c.struct(R.map((row: Field<unknown>) => row.codec)(rowsOf(fields))) as c.Decoder<S>;

/** Checks a scenario from outside, and fills what it leaves out with the defaults. */
export const completeScenario = <S>(fields: Fields<S>, given: unknown): Result<S> => {
  const defaults = R.map((row: Field<unknown>) => row.default)(rowsOf(fields));
  const filled = c.isObject(given)
    ? { ...defaults, ...R.filter((value) => value !== undefined)(given) }
    : given;
  return pipe(c.decode(scenarioCodec(fields), filled), E.map(throughJson));
};
