import { createRequire } from "node:module";
import { isClosedPipe, Refusal, systemProblem } from "./failure.js";
import { openWith, type OpenFile } from "./files.js";

export interface LineFile {
  readonly write: (line: string) => void;
  readonly flush: () => void;
  readonly close: () => void;
  /** False once a write has failed, or a reader has closed its pipe. Lines are then dropped. */
  readonly isOpen: () => boolean;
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
 * Nothing on the disk is touched until the first batch.
 */
export const lineFile = (path: string): LineFile => {
  let file: OpenFile | undefined;
  let [batch, isOpen] = ["", true];
  const attempt = (action: () => void): void => {
    try {
      action();
    } catch (thrown) {
      isOpen = false;
      if (!isClosedPipe(thrown)) throw new Refusal(systemProblem(path)(thrown));
    }
  };
  const writeBatch = (): void => {
    const content = /\.gz$/i.test(path) ? packed(batch) : batch;
    batch = "";
    if (file === undefined) file = openWith(path, content);
    else file.write(content);
  };
  return {
    isOpen: () => isOpen,
    write: (line) => {
      if (isOpen) batch += `${line}\n`;
      if (batch.length >= BATCH_LENGTH) attempt(writeBatch);
    },
    flush: () => {
      if (batch !== "") attempt(writeBatch);
    },
    close: () => {
      if (batch !== "" || (isOpen && file === undefined)) attempt(writeBatch);
      attempt(() => file?.close());
    },
  };
};

/** Writes a whole file of lines at once. */
export const writeLines = (path: string, text: string): void => {
  const file = lineFile(path);
  file.write(text.trimEnd());
  file.close();
};
