import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import * as c from "./codec.js";
import { firstDifference } from "./difference.js";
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
  /** Whether a completed scenario leaves it out while it has its default. See `optional`. */
  readonly isOptional?: boolean;
  /** The range from which property tests draw a number. Without it they keep the default. */
  readonly tried?: readonly [min: number, max: number];
  /** For a value that has a file format of its own, which the page can then open. */
  readonly file?: { parse(text: string): Result<A> };
}

/** Some or all of a scenario's fields, by name. */
export type Values = Readonly<Record<string, unknown>>;

export type Fields<Scenario> = {
  readonly [K in keyof Scenario]: Field<Scenario[K]>;
};

type ValuesOf<F> = { readonly [K in keyof F]: F[K] extends Field<infer A> ? A : never };
type OptionalIn<F> = { [K in keyof F]: F[K] extends { isOptional: true } ? K : never }[keyof F];
type Flat<A> = { readonly [K in keyof A]: A[K] };
export type ScenarioOf<F> = Flat<
  ValuesOf<Omit<F, OptionalIn<F>>> & Partial<ValuesOf<Pick<F, OptionalIn<F>>>>
>;

/** Makes a row whose type is its codec's. */
export const field = <A>(
  label: string,
  codec: c.Decoder<A>,
  fallback: NoInfer<A>,
  more: Omit<Field<NoInfer<A>>, "label" | "codec" | "default"> = {},
): Field<A> => ({ label, codec, default: fallback, ...more });

/**
 * A row that a scenario holds only when it differs from its default. Adding one to a simulation
 * changes no header, World or digest of a run that does not use it.
 */
export const optional = <A>(row: Field<A>): Field<A> & { readonly isOptional: true } => ({
  ...row,
  isOptional: true,
});

type Rows = Readonly<Record<string, Field<unknown>>>;

const declaredRows = <S>(fields: Fields<S>): Rows => fields;

/** The rows by name. Each `default` is what a completed scenario holds, so an optional has none. */
export const rowsOf = <S>(fields: Fields<S>): Rows =>
  R.map((row: Field<unknown>) => (row.isOptional ? { ...row, default: undefined } : row))(
    declaredRows(fields),
  );

/** The codec of a completed scenario. */
export const scenarioCodec = <S>(fields: Fields<S>): c.Decoder<S> => {
  const { left: required, right: others } = R.partitionMap((row: Field<unknown>) =>
    row.isOptional ? E.right(row.codec) : E.left(row.codec),
  )(rowsOf(fields));
  // A struct over the table's own keys is a decoder of S; the checker cannot follow the mapping.
  return c.struct(required, others) as c.Decoder<S>;
};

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
  const isWhole = Object.keys(rows).every((name) => name in given || rows[name].isOptional);
  return unused === undefined || isWhole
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

const isLeftOut = (row: Field<unknown> | undefined, value: unknown): boolean =>
  row?.isOptional === true && firstDifference(value, row.default) === null;

/** Checks a scenario from outside, and fills what it leaves out with the defaults. */
export const completeScenario = <S>(fields: Fields<S>, given: unknown): Result<S> => {
  if (!c.isObject(given)) return c.decode(scenarioCodec(fields), given);
  const defaults = R.map((row: Field<unknown>) => row.default)(rowsOf(fields));
  const values = Object.fromEntries(
    Object.entries(given).filter(
      ([name, value]) =>
        value !== undefined &&
        !namesSeed(fields, name) &&
        !isLeftOut(declaredRows(fields)[name], value),
    ),
  );
  return pipe(
    c.decode(scenarioCodec(fields), { ...defaults, ...values }),
    E.tap(() => checkAllUsed(fields, values)),
    E.map(throughJson),
  );
};
