import fs from "node:fs";
import { resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { MAX_FILE_BYTES, megabytes } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { isGzip, textOf } from "../../model/text.js";
import { descriptorOf, writeAll } from "./descriptors.js";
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
  const bytes = Buffer.concat(chunks);
  return isGzip(bytes)
    ? refuse(`${place}: this is a packed recording or other gzip file; expected plain text`)
    : E.right(textOf(bytes));
};

/** Reads a text file and parses it. Any refusal starts with the file's name. */
export const readParsed = async <A>(
  path: string,
  parse: (text: string) => Result<A>,
): Promise<Result<A>> =>
  E.flatMap(await readAll(path, fs.createReadStream(path)), (text) => within(path)(parse(text)));

export interface OpenFile {
  write(content: string | Uint8Array): void;
  close(): void;
}

/** An earlier file is replaced only once the content is on the disk. */
const created = (path: string, content: string | Uint8Array): number => {
  const earlier = fs.lstatSync(path, { throwIfNoEntry: false });
  const draft = earlier?.isFile() ? `${path}.${process.pid}.tmp` : undefined;
  if (draft !== undefined) fs.accessSync(path, fs.constants.W_OK);
  const file = fs.openSync(draft ?? path, "w", draft && earlier?.mode);
  try {
    writeAll(file, content);
    if (draft !== undefined) fs.renameSync(draft, path);
    return file;
  } catch (thrown) {
    fs.closeSync(file);
    if (draft !== undefined) fs.rmSync(draft);
    throw thrown;
  }
};

/**
 * Opens a file with its first content. A link, a pipe or a device is written through, and a stream
 * of the shell's goes on from where it stands. It throws what the system throws.
 */
export const openWith = (path: string, content: string | Uint8Array): OpenFile => {
  const inherited = descriptorOf(path);
  if (inherited !== undefined) writeAll(inherited, content);
  const descriptor = inherited ?? created(path, content);
  return {
    write: (more) => writeAll(descriptor, more),
    close: () => {
      if (inherited === undefined) fs.closeSync(descriptor);
    },
  };
};

export const writeText = (path: string, text: string): Result<void> =>
  E.tryCatch(() => openWith(path, text).close(), systemProblem(path));

/** The same for every name of one file, links included. A device has none, since it may be shared. */
const identitiesOf = (path: string | undefined): string[] => {
  if (path === undefined) return [];
  const found = E.tryCatch(() => fs.statSync(path, { bigint: true }), E.toError);
  if (E.isLeft(found)) return [resolve(path)];
  return found.right.isCharacterDevice() ? [] : [`${found.right.dev}:${found.right.ino}`];
};

/** Refuses outputs that would overwrite an input, or each other. */
export const checkOutputs = (
  outputs: readonly (string | undefined)[],
  inputs: readonly (string | undefined)[],
): Result<void> => {
  const taken = new Set(inputs.flatMap(identitiesOf));
  for (const path of outputs)
    for (const identity of identitiesOf(path)) {
      if (taken.has(identity))
        return refuse(`${path}: this command already uses that file, and will not overwrite it`);
      taken.add(identity);
    }
  return E.right(undefined);
};
