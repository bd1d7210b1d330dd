import { Gunzip } from "fflate";
import { GZIP_BOMB } from "../../model/limits.js";
import { problemOf } from "../../model/problem.js";

/** Gzip's longest block or header field is 64 kB, so this much with nothing in it is no gzip. */
const LONGEST_SILENCE = 256 * 1024;

/** Takes gzip a slice at a time, and gives all that can be got from it so far. */
export const unpacker = (): ((slice: Uint8Array) => Uint8Array[]) => {
  const ready: Uint8Array[] = [];
  let [read, given, readAtLastGift] = [0, 0, 0];
  const gunzip = new Gunzip((bytes) => {
    if (bytes.length === 0) return;
    ready.push(bytes);
    given += bytes.length;
    readAtLastGift = read;
  });
  return (slice) => {
    read += slice.length;
    try {
      gunzip.push(slice);
      if (read - readAtLastGift > LONGEST_SILENCE) throw new Error("it holds no text");
    } catch (thrown) {
      throw new Error(`its gzip cannot be unpacked (${problemOf(thrown).message})`);
    }
    if (given > GZIP_BOMB.after && given > read * GZIP_BOMB.ratio)
      throw new Error(`it unpacks past the limit of ${GZIP_BOMB.ratio} times its size`);
    return ready.splice(0);
  };
};
