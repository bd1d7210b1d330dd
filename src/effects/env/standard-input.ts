/**
 * Reads standard input as fast as a client can fill it. It blocks, since a turn of the event loop
 * costs more than a step. So does being woken, and so it looks for a moment before it sleeps.
 */
import { constants, fstatSync, openSync, readSync } from "node:fs";
import * as E from "fp-ts/lib/Either.js";
import { codeOf } from "../cli/failure.js";

const STANDARD_INPUT = 0;
const RETRY_MS = 1;
const LOOK_MS = 0.1;
/** Each look in vain doubles the reads that go without one, so a slow client costs no work. */
const MOST_SKIPS = 256;

/** How many bytes came, which is 0 at the end, or null if a pipe that never blocks was empty. */
const readFrom = (descriptor: number, into: Buffer): number | null => {
  const { stackTraceLimit } = Error;
  // An empty pipe throws, and a stack trace would take longer than the wait.
  Error.stackTraceLimit = 0;
  try {
    return readSync(descriptor, into, 0, into.length, null);
  } catch (thrown) {
    if (codeOf(thrown) === "EAGAIN") return null;
    // Windows throws at the end of a pipe.
    if (codeOf(thrown) === "EOF") return 0;
    throw thrown;
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
};

const waitAndRead = (into: Buffer): number => {
  for (;;) {
    const size = readFrom(STANDARD_INPUT, into);
    if (size !== null) return size;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
};

/** Linux can open a pipe a second time, in a way that never blocks. */
const reopenedPipe = (): number | null =>
  E.getOrElseW(() => null)(
    E.tryCatch(
      () =>
        fstatSync(STANDARD_INPUT).isFIFO()
          ? openSync("/proc/self/fd/0", constants.O_RDONLY | constants.O_NONBLOCK)
          : null,
      E.toError,
    ),
  );

const lookAndRead = (pipe: number, into: Buffer): number | null => {
  const until = performance.now() + LOOK_MS;
  let size = readFrom(pipe, into);
  while (size === null && performance.now() < until) size = readFrom(pipe, into);
  return size;
};

/** Gives a function that waits for some bytes, and says how many came. At the end, 0 do. */
export const standardInput = (): ((into: Buffer) => number) => {
  const pipe = reopenedPipe();
  let [skips, skipsLeft] = [0, 0];
  return (into) => {
    if (pipe === null || skipsLeft-- > 0) return waitAndRead(into);
    const size = lookAndRead(pipe, into);
    skipsLeft = skips = size === null ? Math.min(MOST_SKIPS, 2 * skips + 1) : 0;
    return size ?? waitAndRead(into);
  };
};
