import { createReadStream, statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { MAX_FILE_BYTES, megabytes } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { textOf } from "../../model/text.js";
import { systemProblem } from "./failure.js";

/** All the text of a stream, unless it is past the limit. `place` names it in a refusal. */
export const readAll = async (
  place: string,
  stream: AsyncIterable<Uint8Array>,
  limit = MAX_FILE_BYTES,
): Promise<Result<string>> => {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > limit) return refuse(`${place}: larger than the limit of ${megabytes(limit)}`);
      chunks.push(chunk);
    }
  } catch (thrown) {
    return E.left(systemProblem(place)(thrown));
  }
  return E.right(textOf(Buffer.concat(chunks)));
};

/** Reads a text file and parses it. Any refusal starts with the file's name. */
export const readParsed = async <A>(
  path: string,
  parse: (text: string) => Result<A>,
): Promise<Result<A>> =>
  E.flatMap(await readAll(path, createReadStream(path)), (text) => within(path)(parse(text)));

export const writeText = (path: string, text: string): Result<void> =>
  E.tryCatch(() => writeFileSync(path, text), systemProblem(path));

/** The same for every name of one file, links included. */
const identityOf = (path: string): string => {
  const found = E.tryCatch(() => statSync(path, { bigint: true }), E.toError);
  return E.isRight(found) ? `${found.right.dev}:${found.right.ino}` : resolve(path);
};

/** Refuses outputs that would overwrite an input, or each other. */
export const checkOutputs = (
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): Result<void> => {
  const taken = new Set(inputs.filter((path) => path !== undefined).map(identityOf));
  for (const path of outputs.filter((each) => each !== undefined)) {
    if (taken.has(identityOf(path)))
      return refuse(`${path}: this command already uses that file, and will not overwrite it`);
    taken.add(identityOf(path));
  }
  return E.right(undefined);
};
