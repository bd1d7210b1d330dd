/** Writes a codec as a type, in any language that has a notation for each shape. */
import type { Decoder, Literal, Props } from "../codec.js";
import { capitalised } from "../words.js";

export interface FieldType {
  readonly key: string;
  readonly type: string;
  readonly isOptional: boolean;
  /** A type cannot hold a number's range, so this sentence goes beside it. */
  readonly range: string | null;
}

/** How a language writes each kind of type, given the text of the types within it. */
export interface Notation {
  readonly simple: Readonly<Record<"number" | "integer" | "string" | "boolean" | "json", string>>;
  choice(values: readonly Literal[]): string;
  list(item: string): string;
  tuple(items: readonly string[]): string;
  dictionary(item: string): string;
  union(members: readonly string[]): string;
  /** `words` say what the object is, for a language in which it needs a name: "spots", "item". */
  struct(fields: readonly FieldType[], words: readonly string[]): string;
}

const rangeOf = ({ shape, name }: Decoder<unknown>): string | null =>
  (shape.kind === "number" || shape.kind === "integer") && name !== "a number"
    ? `${capitalised(name)}.`
    : null;

/** What tells a member of a union from the others: the first field that has only one value. */
const tagOf = ({ shape }: Decoder<unknown>): readonly string[] =>
  Object.values(shape.kind === "struct" ? shape.required : {})
    .flatMap((field) => (field.shape.kind === "choice" ? [field.shape.values] : []))
    .find((values) => values.length === 1)
    ?.map(String) ?? [];

/** The type of the values that a codec accepts. */
export const typeIn = (
  notation: Notation,
  { shape }: Decoder<unknown>,
  words: readonly string[] = [],
): string => {
  const item = (part: Decoder<unknown>): string =>
    typeIn(notation, part, words.at(-1) === "item" ? words : [...words, "item"]);
  const fields = (props: Props, isOptional: boolean): FieldType[] =>
    Object.entries(props).map(([key, field]) => ({
      key,
      type: typeIn(notation, field, [key]),
      isOptional,
      range: rangeOf(field),
    }));
  switch (shape.kind) {
    case "number":
    case "integer":
    case "string":
    case "boolean":
    case "json":
      return notation.simple[shape.kind];
    case "choice":
      return notation.choice(shape.values);
    case "list":
      return notation.list(item(shape.item));
    case "tuple":
      return notation.tuple(shape.items.map(item));
    case "dictionary":
      return notation.dictionary(item(shape.item));
    case "union":
      return notation.union(
        shape.members.map((member) => typeIn(notation, member, [...words, ...tagOf(member)])),
      );
    case "struct":
      return notation.struct(
        [...fields(shape.required, false), ...fields(shape.optional, true)],
        words,
      );
  }
};
