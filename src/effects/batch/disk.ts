/** Files that appear whole or not at all, whoever else is writing and whenever a kill comes. */
import { createHash, randomBytes } from "node:crypto";
import { closeSync, mkdirSync, openSync, readdirSync, readFileSync, readSync } from "node:fs";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, extname, join } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import * as c from "../../model/codec.js";
import { parseJson } from "../../model/json.js";
import type { Result } from "../../model/problem.js";
import { textOf } from "../../model/text.js";
import { orRefuse, systemProblem } from "../cli/failure.js";

export const attempt = <A>(path: string, action: () => A): A =>
  orRefuse(E.tryCatch(action, systemProblem(path)));

export const readBytes = (path: string): Result<Buffer> =>
  E.tryCatch(() => readFileSync(path), systemProblem(path));

export const readJson = <A>(path: string, codec: c.Decoder<A>): Result<A> =>
  E.flatMap(
    E.flatMap(readBytes(path), (bytes) => parseJson(textOf(bytes))),
    (value) => c.decode(codec, value),
  );

const CHUNK_BYTES = 64 * 1024;

/** 64 bits of the SHA-256 of the chunks, end to end. */
export const checksum = (chunks: Iterable<string | Uint8Array>): string => {
  const hash = createHash("sha256");
  for (const chunk of chunks) hash.update(chunk);
  return hash.digest("hex").slice(0, 16);
};

function* chunksOf(path: string): Generator<Uint8Array> {
  const [file, buffer] = [openSync(path, "r"), Buffer.allocUnsafe(CHUNK_BYTES)];
  try {
    for (let size; (size = readSync(file, buffer)) > 0;) yield buffer.subarray(0, size);
  } finally {
    closeSync(file);
  }
}

/** It reads a piece at a time, since the largest matches.csv would not fit in memory. */
export const fileChecksum = (path: string): string => attempt(path, () => checksum(chunksOf(path)));

export interface Draft {
  readonly path: string;
  /** Moves it into place, or to another path in the folder. */
  readonly finish: (as?: string) => void;
}

const isDraft = (name: string): boolean => /^\.draft-[\da-f]{16}\./.test(name);

/** A path to write to in place of `path` in the folder `out`, and the step that then moves it. */
export const draftOf = (out: string, path: string): Draft => {
  const draft = join(out, `.draft-${randomBytes(8).toString("hex")}${extname(path)}`);
  const finish = (as = path): void => {
    const final = join(out, as);
    attempt(final, () => {
      mkdirSync(dirname(final), { recursive: true });
      renameSync(draft, final);
    });
  };
  return { path: draft, finish };
};

export const draftWith = (out: string, path: string, content: string | Uint8Array): Draft => {
  const draft = draftOf(out, path);
  attempt(join(out, path), () => writeFileSync(draft.path, content));
  return draft;
};

export const writeWhole = (out: string, path: string, content: string | Uint8Array): void =>
  draftWith(out, path, content).finish();

/** Clears what a killed run left. A shard must not, since the drafts may be another shard's. */
export const removeDrafts = (out: string): void =>
  attempt(out, () => {
    for (const name of readdirSync(out).filter(isDraft)) rmSync(join(out, name), { force: true });
  });
