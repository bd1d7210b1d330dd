import {
  Z_DATA_ERROR,
  Z_STREAM_END,
  Z_SYNC_FLUSH,
  zlibInflate,
  zlibInflateInit2,
  zlibInflateReset,
  ZStream,
} from "pako";
import { GZIP_BOMB } from "../../model/limits.js";

/** Gzip's longest block or header field is 64 kB, so this much with nothing in it is no gzip. */
const LONGEST_SILENCE = 256 * 1024;
const OUTPUT_BYTES = 64 * 1024;
/** zlib's code for the largest window, in a gzip wrapper. */
const GZIP_WINDOW = 15 + 16;

/** Tapes and transfers pad a file with zeros, and editors end it with a line break. */
const PADDING = new Set([0x00, 0x0a, 0x0d]);

const cannotUnpack = (cause: string): Error =>
  new Error(
    /^incorrect (data|length) check$/.test(cause)
      ? "its gzip checksum is wrong, so the file has been damaged"
      : `its gzip cannot be unpacked (${cause})`,
  );

/** pako's own `Inflate` would stop for good at a member that ends just where a slice does. */
const memberByMember = (): ((slice: Uint8Array) => Uint8Array[]) => {
  const stream = new ZStream();
  zlibInflateInit2(stream, GZIP_WINDOW);
  const output = new Uint8Array(OUTPUT_BYTES);
  return (input) => {
    const pieces: Uint8Array[] = [];
    Object.assign(stream, { input, next_in: 0, avail_in: input.length });
    do {
      while (stream.total_in === 0 && PADDING.has(input[stream.next_in])) {
        stream.next_in++;
        stream.avail_in--;
      }
      Object.assign(stream, { output, next_out: 0, avail_out: OUTPUT_BYTES });
      const status = zlibInflate(stream, Z_SYNC_FLUSH);
      if (status === Z_DATA_ERROR) throw cannotUnpack(stream.msg);
      if (stream.next_out > 0) pieces.push(output.slice(0, stream.next_out));
      if (status === Z_STREAM_END) zlibInflateReset(stream);
    } while (stream.avail_in > 0 || stream.avail_out === 0);
    return pieces;
  };
};

/**
 * Takes gzip a slice at a time, and gives all that can be got from it so far. It throws at the end
 * of a member whose checksum is wrong. A file that is cut never comes to its last one.
 */
export const unpacker = (): ((slice: Uint8Array) => Uint8Array[]) => {
  const inflate = memberByMember();
  let [read, given, readAtLastGift] = [0, 0, 0];
  return (slice) => {
    const pieces = inflate(slice);
    read += slice.length;
    for (const piece of pieces) given += piece.length;
    if (pieces.length > 0) readAtLastGift = read;
    if (read - readAtLastGift > LONGEST_SILENCE) throw cannotUnpack("it holds no text");
    if (given > GZIP_BOMB.after && given > read * GZIP_BOMB.ratio)
      throw new Error(`it unpacks past the limit of ${GZIP_BOMB.ratio} times its size`);
    return pieces;
  };
};
