import { closeSync, openSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import * as E from "fp-ts/lib/Either.js";
import { orRefuse, systemProblem } from "./failure.js";

export interface LineFile {
  readonly write: (line: string) => void;
  readonly flush: () => void;
  readonly close: () => void;
}

const BATCH_LENGTH = 256 * 1024;
/** Keyframes are mostly digits, which the slower levels pack hardly any tighter. */
const GZIP_LEVEL = 1;

/** zlib is slow to load, so only a run that packs a file does. */
const packed = (text: string): Buffer => {
  const zlib: typeof import("node:zlib") = createRequire(import.meta.url)("node:zlib");
  return zlib.gzipSync(text, { level: GZIP_LEVEL });
};

/**
 * A file that is written a line at a time, and packed if its name ends in .gz. Each batch is a gzip
 * member of its own, so what has been flushed is a whole file even if the process is killed.
 */
export const lineFile = (path: string): LineFile => {
  const attempt = <A>(action: () => A): A => orRefuse(E.tryCatch(action, systemProblem(path)));
  const file = attempt(() => openSync(path, "w"));
  let batch = "";
  const flush = (): void => {
    if (batch === "") return;
    const data = /\.gz$/i.test(path) ? packed(batch) : batch;
    batch = "";
    attempt(() => writeFileSync(file, data));
  };
  return {
    flush,
    write: (line) => {
      batch += `${line}\n`;
      if (batch.length >= BATCH_LENGTH) flush();
    },
    close: () => {
      flush();
      attempt(() => closeSync(file));
    },
  };
};
