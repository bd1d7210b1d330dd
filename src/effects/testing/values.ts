import fc from "fast-check";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import type { Decoder, Shape } from "../../model/codec.js";
import { clamp, unsigned } from "../../model/maths.js";

/** Where a codec sets no bound, generated numbers and lists stay within these. */
const WIDEST = 1000;
const LONGEST = 8;

/** Hundredths, which shrink to round numbers and read well in a report. */
export const numbers = (
  kind: "number" | "integer",
  min: number,
  max: number,
): fc.Arbitrary<number> => {
  const parts = kind === "integer" ? 1 : 100;
  return fc
    .integer({ min: Math.floor(min * parts), max: Math.ceil(max * parts) })
    .map((value) => unsigned(clamp(value / parts, min, max)));
};

const ofShape = (shape: Shape): fc.Arbitrary<unknown> => {
  switch (shape.kind) {
    case "number":
    case "integer":
      return numbers(shape.kind, Math.max(shape.min, -WIDEST), Math.min(shape.max, WIDEST));
    case "string":
      return fc.string();
    case "boolean":
      return fc.boolean();
    case "json":
      return fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.parse(JSON.stringify(value)));
    case "choice":
      return fc.constantFrom(...shape.values);
    case "list":
      return fc.array(valuesOf(shape.item), {
        minLength: shape.min,
        maxLength: Math.min(shape.max, shape.min + LONGEST),
      });
    case "tuple":
      return fc.tuple(...shape.items.map(valuesOf));
    case "dictionary":
      return fc.dictionary(fc.string(), valuesOf(shape.item), { noNullPrototype: true });
    case "struct":
      return fc.record(R.map(valuesOf<unknown>)({ ...shape.required, ...shape.optional }), {
        requiredKeys: Object.keys(shape.required),
        noNullPrototype: true,
      });
    case "union":
      return fc.oneof(...shape.members.map(valuesOf));
  }
};

/** Values that a codec accepts. */
export const valuesOf = <A>(decoder: Decoder<A>): fc.Arbitrary<A> =>
  ofShape(decoder.shape).filter(decoder.is);
