/** Outputs that the shell has opened already, such as /dev/stdout. */
import { readlinkSync, writeSync } from "node:fs";
import { dirname, resolve } from "node:path";
import * as E from "fp-ts/lib/Either.js";
import { codeOf } from "./failure.js";

const STANDARD = ["/dev/stdin", "/dev/stdout", "/dev/stderr"];
const NUMBERED = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/;
const MOST_LINKS = 40;

/**
 * The descriptor that a path names, by itself or through links. Opening such a path anew would
 * empty a file that the shell opened for appending.
 */
export const descriptorOf = (path: string, links = 0): number | undefined => {
  const name = path === "-" ? "/dev/stdout" : path;
  if (STANDARD.includes(name)) return STANDARD.indexOf(name);
  const [, number] = NUMBERED.exec(name) ?? [];
  if (number !== undefined) return Number(number);
  const target = E.tryCatch(() => readlinkSync(name), E.toError);
  return E.isRight(target) && links < MOST_LINKS
    ? descriptorOf(resolve(dirname(name), target.right), links + 1)
    : undefined;
};

const RETRY_MS = 1;
const sleepFor = (ms: number): unknown =>
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);

/** Node makes a standard pipe refuse a write while it is full, so this waits for the reader. */
export const writeAll = (descriptor: number, content: string | Uint8Array): void => {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  for (let written = 0; written < bytes.length;)
    try {
      written += writeSync(descriptor, bytes, written);
    } catch (thrown) {
      if (codeOf(thrown) !== "EAGAIN") throw thrown;
      sleepFor(RETRY_MS);
    }
};
