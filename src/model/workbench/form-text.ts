/** The settings form's text, to and from a scenario's values. */
import * as E from "fp-ts/lib/Either.js";
import { decode, type Decoder } from "../codec.js";
import type { Field } from "../fields.js";
import { readJson } from "../json-data.js";
import { refuse, type Result } from "../problem.js";
import { parseNumber } from "../words.js";

const isNumeric = ({ shape }: Decoder<unknown>): boolean =>
  shape.kind === "number" || shape.kind === "integer";

export const draftOf = (codec: Decoder<unknown>, value: unknown): string => {
  if (value === null || value === undefined) return "";
  if (Array.isArray(value) && value.length > 0)
    return `[\n${value.map((item) => JSON.stringify(item)).join(",\n")}\n]`;
  return codec.shape.kind === "string" && typeof value === "string" ? value : JSON.stringify(value);
};

type JsonParser = (text: string) => Result<unknown>;

const parseDraft = (codec: Decoder<unknown>, draft: string, parse: JsonParser): Result<unknown> => {
  if (codec.shape.kind === "string") return E.right(draft);
  if (draft.trim() === "") return E.right(codec.is([]) && !codec.is(null) ? [] : null);
  if (!isNumeric(codec)) return parse(draft);
  return /\d,\d/.test(draft)
    ? refuse("write it without a comma; decimals take a point")
    : E.right(parseNumber(draft.trim()) ?? draft);
};

const decodeDraft = (codec: Decoder<unknown>, draft: string, parse: JsonParser): Result<unknown> =>
  E.flatMap(parseDraft(codec, draft, parse), (value) =>
    decode(codec, value === null && !codec.is(null) ? undefined : value),
  );

/** A field that has a file format of its own takes such a file's text too. */
export const valueOf = (
  { codec, file }: Pick<Field<unknown>, "codec" | "file">,
  draft: string,
  parse: JsonParser = readJson,
): Result<unknown> => {
  const value = decodeDraft(codec, draft, parse);
  if (E.isRight(value) || file === undefined || draft.trim() === "") return value;
  const pasted = file.parse(draft);
  return E.isRight(pasted) || !/^\s*[[{]/.test(draft) ? pasted : value;
};
