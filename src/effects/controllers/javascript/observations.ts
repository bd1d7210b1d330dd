/**
 * Carries observations into QuickJS as numbers, which is several times quicker than JSON. Each text
 * and each layout of an object is sent once, and is a number from then on.
 */

import { isObject } from "../../../model/codec.js";

/** A value starts with one of these or, for an object, with its layout's number. */
const [NUMBER, TEXT, BOOLEAN, NULL, LIST, FIRST_LAYOUT] = [0, 1, 2, 3, 4, 5];

/** Past this many texts and layouts, both sides forget them all. */
const MOST_REMEMBERED = 4096;
/** An object with more fields than this is a dictionary, whose layout is unlikely to come again. */
const MOST_FIELDS = 16;

/**
 * The source of the function that unpacks an observation. Its `news` are the texts and layouts that
 * it has not had before. A layout becomes a function that builds such an object in one expression.
 */
export const UNPACK_SOURCE = `(() => {
  "use strict";
  const [Numbers, { parse, stringify }, compile] = [Float64Array, JSON, Function];
  let texts = [], builders = [], kept = [];
  const at = new Int32Array(1);

  const next = (n, i) => {
    const kind = n[i++] | 0;
    if (kind >= ${FIRST_LAYOUT}) return builders[kind - ${FIRST_LAYOUT}](n, i);
    at[0] = i + 1;
    if (kind === ${NUMBER}) return n[i];
    if (kind === ${TEXT}) return texts[n[i] | 0];
    if (kind !== ${LIST}) return kind === ${NULL} ? null : n[i] > 0;
    const list = [], length = n[i] | 0;
    for (let index = 0; index < length; index++) {
      const start = at[0], builder = (n[start] | 0) - ${FIRST_LAYOUT};
      list[index] = builder < 0 ? next(n, start) : builders[builder](n, start + 1);
    }
    return list;
  };

  const learn = (fields) => {
    let read = 0;
    const value = (kind) =>
      kind === ${NUMBER} ? "n[i+" + read++ + "]"
        : kind === ${TEXT} ? "texts[n[i+" + read++ + "]|0]"
        : kind === ${BOOLEAN} ? "n[i+" + read++ + "]>0"
        : "next(n,at[0])";
    const name = (key) => (key === "__proto__" ? '["__proto__"]' : stringify(key));
    const literal = fields.map(([key, kind]) => name(key) + ":" + value(kind)).join();
    const make = compile("texts,next,at", "return (n,i)=>{at[0]=i+" + read + ";return{" + literal + "}}");
    builders.push(make(texts, next, at));
    // QuickJS builds an object faster while others with each start of its fields are alive.
    for (let count = 1; count <= fields.length && count <= ${MOST_FIELDS}; count++)
      kept.push(Object.fromEntries(fields.slice(0, count)));
  };

  return (buffer, news) => {
    if (news !== undefined)
      for (const item of parse(news)) {
        if (item === null) [texts, builders, kept] = [[], [], []];
        else if (typeof item === "string") texts.push(item);
        else learn(item);
      }
    return next(new Numbers(buffer), 0);
  };
})()`;

type Field = readonly [key: string, kind: number];

/** The layouts that start with some fields, as a tree of the fields that follow. */
interface Layouts {
  readonly field?: Field;
  readonly before?: Layouts;
  readonly after: Map<string, Layouts[]>;
  number?: number;
}

const fieldsOf = (layout: Layouts | undefined): Field[] => {
  const fields: Field[] = [];
  for (let at = layout; at?.field !== undefined; at = at.before) fields.push(at.field);
  return fields.reverse();
};

/** As in JSON, what is no finite number, text, boolean, list or object is null. */
const kindOf = (value: unknown): number => {
  if (typeof value === "number") return Number.isFinite(value) ? NUMBER : NULL;
  if (typeof value === "string") return TEXT;
  return typeof value === "boolean" ? BOOLEAN : NULL;
};

export interface Packed {
  /** Good until the next observation is packed. */
  readonly numbers: Float64Array;
  readonly news?: string;
}

/** Packs the observations of one instance of a script, in the order that it is sent them. */
export const observationPacker = (): ((observation: unknown) => Packed) => {
  let numbers = new Float64Array(256);
  let length = 0;
  let texts = new Map<string, number>();
  let layouts: Layouts = { after: new Map() };
  let layoutCount = 0;
  let news: (string | Field[] | null)[] = [];

  const put = (number: number): void => {
    if (length === numbers.length) {
      const roomier = new Float64Array(2 * length);
      roomier.set(numbers);
      numbers = roomier;
    }
    numbers[length++] = number;
  };

  const putPlain = (value: unknown): void => {
    // Adding 0 makes -0 into 0, as JSON does.
    if (typeof value !== "string") return put(Number(value) + 0);
    if (!texts.has(value)) {
      texts.set(value, texts.size);
      news.push(value);
    }
    put(texts.get(value) ?? 0);
  };

  const extended = (before: Layouts, key: string, kind: number): Layouts => {
    let byKind = before.after.get(key);
    if (byKind === undefined) before.after.set(key, (byKind = []));
    return (byKind[kind] ??= { field: [key, kind], before, after: new Map() });
  };

  /** Its layout, then its plain fields, and then those that have a kind of their own. */
  const putObject = (object: Readonly<Record<string, unknown>>): void => {
    const start = length;
    put(0);
    let [layout, others]: [Layouts, unknown[] | undefined] = [layouts, undefined];
    for (const key in object) {
      const value = object[key];
      if (value === undefined) continue;
      const kind = kindOf(value);
      layout = extended(layout, key, kind);
      if (kind === NULL) (others ??= []).push(value);
      else putPlain(value);
    }
    if (layout.number === undefined) {
      layout.number = layoutCount++;
      news.push(fieldsOf(layout));
    }
    numbers[start] = FIRST_LAYOUT + layout.number;
    others?.forEach(putValue);
  };

  const putValue = (value: unknown): void => {
    if (isObject(value)) return putObject(value);
    if (Array.isArray(value)) {
      put(LIST);
      put(value.length);
      for (const item of value) putValue(item);
      return;
    }
    put(kindOf(value));
    putPlain(kindOf(value) === NULL ? 0 : value);
  };

  return (observation) => {
    [length, news] = [0, []];
    if (texts.size + layoutCount > MOST_REMEMBERED)
      [texts, layouts, layoutCount, news] = [new Map(), { after: new Map() }, 0, [null]];
    putValue(observation);
    return {
      numbers: numbers.subarray(0, length),
      news: news.length > 0 ? JSON.stringify(news) : undefined,
    };
  };
};
