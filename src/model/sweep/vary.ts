/** `--vary`: a scenario's field, and the values to try for it. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { digest } from "../digest.js";
import type { Field } from "../fields.js";
import { readJson } from "../json-data.js";
import { firstRepeat } from "../lists.js";
import { refuse, within, type Result } from "../problem.js";
import { grouped, parseNumber, quoted, unknownName } from "../words.js";

export const MAX_VALUES = 1000;

export interface Varied {
  readonly field: string;
  readonly unit?: string;
  readonly values: readonly unknown[];
}

const TOO_MANY = `more values than the limit of ${grouped(MAX_VALUES)}`;

/** A value as it is written in a table, and on the command line. */
export const valueText = (value: unknown): string =>
  typeof value === "string" ? value : JSON.stringify(value);

/** "1..5" or "0..1:0.25". Twelve digits keep 0.1 × 3 from becoming 0.30000000000000004. */
const rangeIn = (text: string): Result<number[]> | undefined => {
  const [, from = "", to = "", by] = /^(.+?)\.\.([^:]+)(?::(.+))?$/.exec(text) ?? [];
  const [first, last, step] = [from, to, by ?? "1"].map((each) => parseNumber(each.trim()));
  if (first === null || last === null || step === null) return undefined;
  if (!(first <= last && step > 0))
    return refuse(`${quoted(text)} must run upwards, by a step above 0`);
  if (by === undefined && !(Number.isInteger(first) && Number.isInteger(last)) && last < Infinity)
    return refuse(`${quoted(text)} needs a step, as in 0..1:0.25`);
  const length = Math.floor((last - first) / step + 1e-9) + 1;
  if (!(length <= MAX_VALUES)) return refuse(TOO_MANY);
  const tidy = (value: number): number =>
    Math.abs(value) < step * 1e-9 ? 0 : Number(value.toPrecision(12));
  return E.right(Array.from({ length }, (_, at) => (at === 0 ? first : tidy(first + at * step))));
};

/** A word is text where the field takes that text, and otherwise a number, a range or JSON. */
const valuesOfWord = (codec: c.Decoder<unknown>, word: string): Result<readonly unknown[]> => {
  if (word === "") return refuse("a value is missing; put one comma between each two");
  if (codec.is(word) && codec.shape.kind !== "json") return E.right([word]);
  const number = parseNumber(word);
  if (number !== null) return E.right([number]);
  return rangeIn(word) ?? E.right([E.getOrElseW(() => word)(readJson(word))]);
};

/** Lists, objects and quoted texts have commas of their own, so these are read as JSON. */
const valuesIn = (codec: c.Decoder<unknown>, text: string): Result<readonly unknown[]> => {
  if (/["[{]/.test(text)) {
    const read = E.toUnion(readJson(`[${text}]`));
    return Array.isArray(read) ? E.right(read) : refuse(`${quoted(text)} is not JSON`);
  }
  const words = text.split(",").map((word) => word.trim());
  return E.map((lists: readonly (readonly unknown[])[]) => lists.flat())(
    E.traverseArray((word: string) => valuesOfWord(codec, word))(words),
  );
};

const checkValues = (codec: c.Decoder<unknown>, values: readonly unknown[]): Result<unknown> => {
  if (values.length > MAX_VALUES) return refuse(TOO_MANY);
  return E.flatMap(E.traverseArray((value) => c.decode(codec, value))(values), () => {
    const twice = firstRepeat(values, digest);
    return twice === undefined ? E.right(values) : refuse(`${quoted(twice)} is given twice`);
  });
};

/** "gravity=4,7,10". */
export const parseVaried = (
  fields: Readonly<Record<string, Field<unknown>>>,
  text: string,
): Result<Varied> => {
  const [, field, list] = /^\s*([^=]*?)\s*=(.*)$/s.exec(text) ?? [];
  if (field === undefined)
    return refuse(`expected a field and its values, such as gravity=4,7,10; found ${quoted(text)}`);
  if (!Object.hasOwn(fields, field))
    return refuse(
      field === "seed"
        ? "--seeds sets the seeds"
        : unknownName("field", field, Object.keys(fields)),
    );
  const { codec, unit } = fields[field];
  return within(field)(
    E.flatMap(valuesIn(codec, list), (values) =>
      E.as(checkValues(codec, values), { field, unit, values }),
    ),
  );
};
