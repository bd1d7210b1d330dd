import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { MAX_LINE_LENGTH, megabytes } from "../../model/limits.js";
import { isGzip, LINE_BREAK } from "../../model/text.js";

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

/** Deflate expands at most about 1,000 times, so a slice this small cannot flood memory. */
const PACKED_SLICE = 4 * 1024;
const PLAIN_SLICE = 64 * 1024;

/** The bytes, unpacked if they are gzip, for as long as they are wanted. */
async function* unpacked(chunks: Bytes, isWanted: () => boolean): AsyncGenerator<Uint8Array> {
  let unpack: ((slice: Uint8Array) => Uint8Array[]) | undefined;
  let isPacked: boolean | undefined;
  for await (const chunk of chunks) {
    isPacked ??= isGzip(chunk);
    // Loading it builds tables, which a plain file should not wait for.
    if (isPacked) unpack ??= (await import("./gzip.js")).unpacker();
    const step = isPacked ? PACKED_SLICE : PLAIN_SLICE;
    for (let at = 0; at < chunk.length; at += step) {
      const slice = chunk.subarray(at, at + step);
      for (const bytes of unpack?.(slice) ?? [slice]) if (isWanted()) yield bytes;
      if (!isPacked && !isWanted()) return;
    }
  }
}

export interface TextLine {
  readonly text: string;
  readonly number: number;
  /** False for a last line that has no newline. */
  readonly isWhole: boolean;
}

/**
 * The lines that are not blank, in batches. It throws if the file is past a limit or bad gzip. Once
 * `isWanted` is false, gzip is still unpacked to its end, since its checksum comes last.
 */
export async function* textLines(
  chunks: Bytes,
  limit: number,
  isWanted = () => true,
): AsyncGenerator<TextLine[]> {
  let decoder: TextDecoder | undefined;
  let [unfinished, number, size, isAfterCr] = ["", 1, 0, false];
  for await (const bytes of unpacked(chunks, isWanted)) {
    size += bytes.length;
    if (size > limit) throw new Error(`larger than the limit of ${megabytes(limit)}`);
    decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
    const piece = decoder.decode(bytes, { stream: true });
    // A CRLF may fall across two pieces, and is still one break.
    const texts = piece.slice(Number(isAfterCr && piece[0] === "\n")).split(LINE_BREAK);
    if (piece !== "") isAfterCr = piece.endsWith("\r");
    texts[0] = unfinished + texts[0];
    if (texts[0].length > MAX_LINE_LENGTH)
      throw new Error(`line ${number}: longer than the limit of ${megabytes(MAX_LINE_LENGTH)}`);
    unfinished = texts.pop() ?? "";
    const lines: TextLine[] = [];
    for (const text of texts) {
      if (text.trim() !== "") lines.push({ text, number, isWhole: true });
      number++;
    }
    yield lines;
  }
  if (isWanted() && unfinished.trim() !== "") yield [{ text: unfinished, number, isWhole: false }];
}
