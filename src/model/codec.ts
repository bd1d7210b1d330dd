/**
 * io-ts codecs for JSON data. They differ from the stock ones in three ways: numbers are finite and
 * have ranges, an unknown field is an error, and each carries its `shape`, from which the settings
 * form, the test generators and a controller's type declarations are derived.
 */
import * as E from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { refuseField, type Result } from "./problem.js";
import { clipped, grouped, listed, parseNumber, quoted, unknownName } from "./words.js";

export type Literal = string | number | boolean | null;
export type Props = Readonly<Record<string, Decoder<unknown>>>;

export type Shape =
  | { readonly kind: "number" | "integer"; readonly min: number; readonly max: number }
  | { readonly kind: "string" | "boolean" | "json" }
  | { readonly kind: "choice"; readonly values: readonly Literal[] }
  | {
      readonly kind: "list";
      readonly item: Decoder<unknown>;
      readonly min: number;
      readonly max: number;
    }
  | { readonly kind: "tuple"; readonly items: readonly Decoder<unknown>[] }
  | { readonly kind: "struct"; readonly required: Props; readonly optional: Props }
  | { readonly kind: "dictionary"; readonly item: Decoder<unknown> }
  | { readonly kind: "union"; readonly members: readonly Decoder<unknown>[] };

export type Codec<A> = t.Type<A> & { readonly shape: Shape };

/** The reading half of a Codec. Unlike the whole, it can stand for a wider type. */
export interface Decoder<A> extends t.Decoder<unknown, A> {
  readonly is: t.Is<A>;
  readonly shape: Shape;
}

export type TypeOf<C> = C extends Decoder<infer A> ? A : never;

type Explain = (value: unknown, context: t.Context) => t.Errors | undefined;

/**
 * These codecs check and never convert, so `accepts` alone decides, and allocates nothing. Only for
 * a refused value does `explain` look for the part at fault.
 */
const codec = <A>(
  name: string,
  shape: Shape,
  accepts: (value: unknown) => boolean,
  explain: Explain = () => undefined,
): Codec<A> => {
  const is = (value: unknown): value is A => accepts(value);
  const validate: t.Validate<unknown, A> = (value, context) =>
    is(value) ? t.success(value) : t.failures(explain(value, context) ?? [{ value, context }]);
  return Object.assign(new t.Type<A>(name, is, validate, t.identity), { shape });
};

const errorsOf = (validation: t.Validation<unknown>): t.Errors | undefined =>
  E.isLeft(validation) ? validation.left : undefined;

const firstBadPart = (
  parts: readonly (readonly [key: string | number, Decoder<unknown>, value: unknown])[],
  context: t.Context,
): t.Errors | undefined => {
  const bad = parts.find(([, part, value]) => !part.is(value));
  if (bad === undefined) return undefined;
  const [key, part, value] = bad;
  return errorsOf(part.validate(value, t.appendContext(context, String(key), part, value)));
};

export const isObject = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const span = (min: number, max: number): string => {
  if (min === -Infinity) return max === Infinity ? "" : ` up to ${grouped(max)}`;
  if (max === Infinity) return ` of ${grouped(min)} or more`;
  return min === Number.MIN_VALUE
    ? ` above 0, up to ${grouped(max)}`
    : ` from ${grouped(min)} to ${grouped(max)}`;
};

const ranged =
  (kind: "number" | "integer", noun: string, isKind: (value: unknown) => boolean) =>
  (min = -Infinity, max = Infinity): Codec<number> =>
    codec(
      noun + span(min, max),
      { kind, min, max },
      (value) => typeof value === "number" && isKind(value) && value >= min && value <= max,
    );

/** A finite number from `min` to `max`, inclusive. */
export const number = ranged("number", "a number", Number.isFinite);
export const integer = ranged("integer", "a whole number", Number.isSafeInteger);
export const positive = (max: number): Codec<number> => number(Number.MIN_VALUE, max);

export const string = codec<string>("text", { kind: "string" }, t.string.is);
export const boolean = codec<boolean>("true or false", { kind: "boolean" }, t.boolean.is);

/** Anything, for a value that another codec checks later. */
export const json = codec<unknown>("a value", { kind: "json" }, (value) => value !== undefined);

/** One of these exact values. */
export const choice = <const A extends readonly Literal[]>(...values: A): Codec<A[number]> => {
  const known = new Set<unknown>(values);
  return codec(listed(values.map(quoted), "or"), { kind: "choice", values }, (value) =>
    known.has(value),
  );
};

export const list = <A>(item: Decoder<A>, min = 0, max = Infinity): Codec<readonly A[]> =>
  codec(
    min === 0 && max === Infinity ? "a list" : `a list with a length${span(min, max)}`,
    { kind: "list", item, min, max },
    (value) =>
      Array.isArray(value) && value.length >= min && value.length <= max && value.every(item.is),
    (value, context) =>
      Array.isArray(value) && value.length <= max
        ? firstBadPart(
            value.map((each, index) => [index, item, each]),
            context,
          )
        : undefined,
  );

export const tuple = <const A extends readonly Decoder<unknown>[]>(
  ...items: A
): Codec<{ readonly [K in keyof A]: TypeOf<A[K]> }> => {
  const fits = (value: unknown): value is unknown[] =>
    Array.isArray(value) && value.length === items.length;
  return codec(
    `a list of ${items.length}`,
    { kind: "tuple", items },
    (value) => fits(value) && items.every((item, index) => item.is(value[index])),
    (value, context) =>
      fits(value)
        ? firstBadPart(
            items.map((item, index) => [index, item, value[index]]),
            context,
          )
        : undefined,
  );
};

export const dictionary = <A>(item: Decoder<A>): Codec<Readonly<Record<string, A>>> =>
  codec(
    "an object",
    { kind: "dictionary", item },
    (value) => isObject(value) && Object.values(value).every(item.is),
    (value, context) =>
      isObject(value)
        ? firstBadPart(
            Object.entries(value).map(([key, each]) => [key, item, each]),
            context,
          )
        : undefined,
  );

type Flat<A> = { readonly [K in keyof A]: A[K] } & {};
export type Struct<Required, Optional> = Flat<
  { [K in keyof Required]: TypeOf<Required[K]> } & { [K in keyof Optional]?: TypeOf<Optional[K]> }
>;

/** An object with all of the required fields, any of the optional ones, and no others. */
export const struct = <Required extends Props, Optional extends Props = {}>(
  required: Required,
  optional?: Optional,
): Codec<Struct<Required, Optional>> => {
  const fields = new Map(Object.entries({ ...required, ...optional }));
  const needed = Object.keys(required);
  const isOmitted = (key: string, value: unknown): boolean =>
    value === undefined && !needed.includes(key);
  return codec(
    "an object",
    { kind: "struct", required, optional: optional ?? {} },
    (value) => {
      if (!isObject(value)) return false;
      for (const key in value)
        if (!fields.get(key)?.is(value[key]) && !isOmitted(key, value[key])) return false;
      return needed.every((key) => key in value);
    },
    (value, context) => {
      if (!isObject(value)) return undefined;
      const stray = Object.keys(value).find((key) => !fields.has(key));
      if (stray !== undefined)
        return [{ value, context, message: unknownName("field", stray, [...fields.keys()]) }];
      const given = [...fields].filter(([key]) => !isOmitted(key, value[key]));
      return firstBadPart(
        given.map(([key, field]) => [key, field, value[key]]),
        context,
      );
    },
  );
};

/** Whether a refused value was evidently meant as this member of a union. */
const resembles = (value: unknown, { shape }: Decoder<unknown>): boolean => {
  switch (shape.kind) {
    case "struct":
      return isObject(value) && (shape.required.type?.is(value.type) ?? true);
    case "dictionary":
      return isObject(value);
    case "list":
      return Array.isArray(value);
    case "tuple":
      return Array.isArray(value) && value.length === shape.items.length;
    case "union":
      return shape.members.some((member) => resembles(value, member));
    default:
      return false;
  }
};

const tagsOf = ({ shape }: Decoder<unknown>): readonly Literal[] => {
  if (shape.kind === "union") return shape.members.flatMap(tagsOf);
  const tag = shape.kind === "struct" ? shape.required.type?.shape : undefined;
  return tag?.kind === "choice" ? tag.values : [];
};

/** Any one of the members. Objects are told apart by their `type` field. */
export const union = <const A extends readonly Decoder<unknown>[]>(
  ...members: A
): Codec<TypeOf<A[number]>> =>
  codec(
    listed([...new Set(members.map((member) => member.name))], "or"),
    { kind: "union", members },
    (value) => members.some((member) => member.is(value)),
    (value, context) => {
      const meant = members.find((member) => resembles(value, member));
      if (meant !== undefined) return errorsOf(meant.validate(value, context));
      const tags = members.flatMap(tagsOf);
      return isObject(value) && tags.length > 0
        ? firstBadPart([["type", choice(...tags), value.type]], context)
        : undefined;
    },
  );

export const nullable = <A>(inner: Decoder<A>): Codec<A | null> => union(inner, choice(null));

/** Adds a condition. `expected` completes the sentence "expected …". */
export const refined = <A>(
  base: Decoder<A>,
  expected: string,
  holds: (value: A) => boolean,
): Codec<A> =>
  codec(
    expected,
    base.shape,
    (value) => base.is(value) && holds(value),
    (value, context) => errorsOf(base.validate(value, context)),
  );

const pathOf = (context: t.Context): string =>
  context
    .slice(1)
    .map(({ key }) => (/^\d+$/.test(key) ? `[${key}]` : `.${clipped(key, 40)}`))
    .join("")
    .replace(/^\./, "");

const causeOf = ({ value, context, message }: t.ValidationError): string => {
  const { type } = context[context.length - 1];
  const meant = typeof value === "string" ? parseNumber(value.trim()) : null;
  const isQuotedNumber = meant !== null && E.isRight(type.decode(meant));
  const hint = isQuotedNumber ? " (remove the quotes)" : "";
  return message ?? `expected ${type.name}, found ${quoted(value)}${hint}`;
};

/** Checks a value from outside. A refusal names the field, what was found and what is expected. */
export const decode = <A>(decoder: Decoder<A>, value: unknown): Result<A> => {
  const checked = decoder.decode(value);
  if (E.isRight(checked)) return checked;
  const [error] = checked.left;
  return refuseField(pathOf(error.context), causeOf(error));
};
