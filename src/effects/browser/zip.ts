import { strToU8, unzipSync, zipSync } from "fflate";
import * as R from "fp-ts/lib/ReadonlyRecord.js";
import { isInClutter, isSource } from "../../model/controllers/sources.js";
import { MAX_FILE_BYTES, megabytes } from "../../model/limits.js";
import { download } from "./downloads.js";

export const downloadZip = (name: string, files: Readonly<Record<string, string>>): void =>
  download(name, new Blob([zipSync(R.map((text: string) => strToU8(text))(files)).slice()]));

/** The bytes of each source file in a zip, by its path. It throws if the zip is damaged or too large. */
export const sourcesInZip = (zip: Uint8Array): Readonly<Record<string, Uint8Array>> => {
  let size = 0;
  return unzipSync(zip, {
    filter: ({ name, originalSize }) => {
      if (!isSource(name) || isInClutter(name)) return false;
      if ((size += originalSize) <= MAX_FILE_BYTES) return true;
      throw new Error(`it unpacks past the limit of ${megabytes(MAX_FILE_BYTES)}`);
    },
  });
};
