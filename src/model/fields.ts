import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import * as c from "./codec.js";
import { throughJson } from "./json-data.js";
import { refuseField, type Result } from "./problem.js";
import { Seed } from "./random.js";

/** One row of a scenario's table, which yields the codec, the defaults and the settings form. */
export interface Field<A> {
  readonly label: string;
  readonly unit?: string;
  readonly help?: string;
  /** The heading that the form files it under. */
  readonly group?: string;
  /** Another field that, unless it is null, takes this one's place. */
  readonly unless?: string;
  readonly codec: c.Decoder<A>;
  readonly default: A;
  /** The range from which property tests draw a number. Without it they keep the default. */
  readonly tried?: readonly [min: number, max: number];
  /** For a value that has a file format of its own, which the page can then open. */
  readonly file?: { parse(text: string): Result<A> };
}

/** Some or all of a scenario's fields, by name. */
export type Values = Readonly<Record<string, unknown>>;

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

/** The fields whose place another has taken. */
export const overriddenIn = <S>(fields: Fields<S>, scenario: Values): string[] =>
  Object.entries(rowsOf(fields))
    .filter(([, { unless }]) => unless !== undefined && (scenario[unless] ?? null) !== null)
    .map(([name]) => name);

/**
 * Refuses a value that was asked for and would not be used. A whole scenario, such as a recording's
 * header, holds every field whether it is used or not.
 */
const checkAllUsed = <S>(fields: Fields<S>, given: Values): Result<unknown> => {
  const rows = rowsOf(fields);
  const unused = overriddenIn(fields, given).find((name) => given[name]);
  return unused === undefined || Object.keys(rows).every((name) => name in given)
    ? E.right(given)
    : refuseField(unused, `"${rows[unused].unless}" takes its place; give only one of the two`);
};

/** A scenario may name a seed beside its fields, unless one of them is called that. */
const namesSeed = <S>(fields: Fields<S>, name: string): boolean =>
  name === "seed" && !Object.hasOwn(rowsOf(fields), name);

/** The seed that a scenario from outside names, if it names one. */
export const seedIn = <S>(fields: Fields<S>, given: unknown): Result<number | undefined> =>
  c.isObject(given) && namesSeed(fields, "seed")
    ? E.map(({ seed }: { seed?: number }) => seed)(
        c.decode(c.struct({}, { seed: Seed }), { seed: given.seed }),
      )
    : E.right(undefined);

/** Checks a scenario from outside, and fills what it leaves out with the defaults. */
export const completeScenario = <S>(fields: Fields<S>, given: unknown): Result<S> => {
  if (!c.isObject(given)) return c.decode(scenarioCodec(fields), given);
  const defaults = R.map((row: Field<unknown>) => row.default)(rowsOf(fields));
  const values = Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) => value !== undefined && !namesSeed(fields, name),
    ),
  );
  return pipe(
    c.decode(scenarioCodec(fields), { ...defaults, ...values }),
    E.tap(() => checkAllUsed(fields, values)),
    E.map(throughJson),
  );
};
