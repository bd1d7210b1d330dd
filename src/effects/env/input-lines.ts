/** Standard input, a line at a time. It blocks, since a turn of the event loop costs more than a step. */
import { readSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { MAX_LINE_LENGTH, megabytes } from "../../model/limits.js";
import { codeOf, Refusal } from "../cli/failure.js";

const CHUNK_BYTES = 64 * 1024;
const RETRY_MS = 1;

/** How many bytes came, which is 0 at the end. Windows throws there, and some pipes never block. */
const readSome = (into: Buffer): number => {
  for (;;)
    try {
      return readSync(0, into, 0, into.length, null);
    } catch (thrown) {
      if (codeOf(thrown) === "EOF") return 0;
      if (codeOf(thrown) !== "EAGAIN") throw thrown;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
    }
};

/** Each line may be blank, and may have a byte-order mark or a carriage return at its edges. */
export function* inputLines(): Generator<string> {
  const [chunk, decoder] = [Buffer.alloc(CHUNK_BYTES), new StringDecoder()];
  let unfinished = "";
  for (let size = readSome(chunk); size > 0; size = readSome(chunk)) {
    const text = decoder.write(chunk.subarray(0, size));
    let from = 0;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", from)) {
      yield unfinished + text.slice(from, end);
      unfinished = "";
      from = end + 1;
    }
    unfinished += text.slice(from);
    if (unfinished.length > MAX_LINE_LENGTH)
      throw new Refusal({
        message: `a request is longer than the limit of ${megabytes(MAX_LINE_LENGTH)}`,
      });
  }
  yield unfinished;
}
