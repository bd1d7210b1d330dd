import { StringDecoder } from "node:string_decoder";
import { MAX_LINE_LENGTH, megabytes } from "../../model/limits.js";
import { Refusal } from "../cli/failure.js";
import { standardInput } from "./standard-input.js";

const CHUNK_BYTES = 64 * 1024;

/** The lines of standard input. One may be blank, or have a byte-order mark or a carriage return at its edges. */
export function* inputLines(): Generator<string> {
  const [chunk, decoder] = [Buffer.alloc(CHUNK_BYTES), new StringDecoder()];
  const readSome = standardInput();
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
