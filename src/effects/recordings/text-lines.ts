import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { Gunzip } from "fflate";
import { MAX_LINE_LENGTH, megabytes } from "../../model/limits.js";
import { isGzip } from "../../model/text.js";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Deflate expands at most about 1,000 times, so a slice this small cannot flood memory. */
const SLICE = 8 * 1024;
/** A real recording packs under 150 to 1. One that is this large and packs tighter is a bomb. */
const BOMB = { after: 16 * 1024 * 1024, ratio: 300 };

/** The bytes, unpacked if they are gzip. A cut file gives all that can be got from it. */
async function* unpacked(chunks: Bytes, limit: number): AsyncGenerator<Uint8Array> {
  const ready: Uint8Array[] = [];
  const gunzip = new Gunzip((bytes) => ready.push(bytes));
  let packed: boolean | undefined;
  let [read, given] = [0, 0];
  for await (const chunk of chunks) {
    packed ??= isGzip(chunk);
    const step = packed ? SLICE : 64 * SLICE;
    for (let at = 0; at < chunk.length; at += step) {
      const slice = chunk.subarray(at, at + step);
      read += slice.length;
      if (packed) gunzip.push(slice);
      else ready.push(slice);
      for (const bytes of ready.splice(0)) {
        given += bytes.length;
        if (given > limit) throw new Error(`larger than the limit of ${megabytes(limit)}`);
        if (given > BOMB.after && given > read * BOMB.ratio)
          throw new Error(`it unpacks past the limit of ${BOMB.ratio} times its size`);
        if (bytes.length > 0) yield bytes;
      }
    }
  }
}

/**
 * Gives `take` each line that is not blank, with its number, until it returns false. `isWhole` is
 * false for a last line with no newline. It throws if the file is past a limit or is bad gzip.
 */
export const forEachLine = async (
  chunks: Bytes,
  limit: number,
  take: (text: string, number: number, isWhole: boolean) => boolean,
): Promise<void> => {
  let decoder: TextDecoder | undefined;
  let [unfinished, number] = ["", 1];
  for await (const bytes of unpacked(chunks, limit)) {
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const lines = decoder.decode(bytes, { stream: true }).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      if (/\S/.test(line) && !take(line, number, true)) return;
      number++;
    }
    if (unfinished.length > MAX_LINE_LENGTH)
      throw new Error(`line ${number}: longer than the limit of ${megabytes(MAX_LINE_LENGTH)}`);
  }
  if (/\S/.test(unfinished)) take(unfinished, number, false);
};
