/** A zip as a list of files. Nothing is unpacked onto the disk, or before it is wanted. */
import type { Entry } from "@zip.js/zip.js";
import * as E from "fp-ts/lib/Either.js";
import { megabytes } from "../../../model/limits.js";
import { problemOf, refuse, type Result } from "../../../model/problem.js";
import { quoted } from "../../../model/words.js";
import { Refusal } from "../../cli/failure.js";
import { MAX_LISTED, refuseLink, TOO_MANY, type TreeFile } from "./file-tree.js";

/**
 * The library stops unpacking a file at the size that the zip states, and with these, no bytes
 * serve two files. So the stated sizes bound the work. An odd path is the concern of its owner
 * alone, and must not close the whole zip.
 */
const READING = {
  useWebWorkers: false,
  checkCrc32: true,
  checkOverlappingEntry: true,
  filenameValidation: "tolerant",
} as const;

/** It is large, and most commands read no zip. This build also unpacks Windows's Deflate64. */
const library = () => import("@zip.js/zip.js/lib/zip-core-native.js");

/** PowerShell has written "\" for "/", and some tools start each path with "/" or "./". */
const pathOf = ({ filename }: Entry): string =>
  filename.replace(/[\\/]+/g, "/").replace(/^(\.?\/)+/, "");

const unpack = async (entry: Entry, name: string): Promise<Result<Uint8Array>> => {
  if (entry.directory) return E.right(new Uint8Array());
  if (entry.encrypted) return refuse(`${quoted(name)} is encrypted; zip it without a password`);
  const { ERR_CODEC_OUT_OF_MEMORY, ERR_INVALID_CRC32, ERR_UNSUPPORTED_COMPRESSION } =
    await library();
  try {
    return E.right(new Uint8Array(await entry.arrayBuffer()));
  } catch (thrown) {
    const { message } = problemOf(thrown);
    // This machine's failure must not be written in a student's row.
    if (message === ERR_CODEC_OUT_OF_MEMORY || /allocation failed/.test(message))
      throw new Refusal({ message: `too little memory to unpack ${quoted(name)}` });
    if (message === ERR_UNSUPPORTED_COMPRESSION)
      return refuse(`${quoted(name)} is packed in an unusual way; zip it with Deflate`);
    const cause = message === ERR_INVALID_CRC32 ? "its checksum is wrong" : message.toLowerCase();
    return refuse(`${quoted(name)} is damaged in the zip: ${cause}`);
  }
};

const fileOf = (entry: Entry): TreeFile => ({
  path: pathOf(entry),
  size: Math.max(entry.compressedSize, entry.uncompressedSize),
  isLink: entry.symlink,
  read: entry.symlink ? refuseLink : (name) => unpack(entry, name),
});

export const openZip = async (zip: TreeFile, limit: number): Promise<Result<TreeFile[]>> => {
  if (zip.size > limit) return refuse(`a zip larger than the limit of ${megabytes(limit)}`);
  const bytes = await zip.read(zip.path);
  if (E.isLeft(bytes)) return bytes;
  const { Uint8ArrayReader, ZipReader } = await library();
  const files: TreeFile[] = [];
  try {
    const reader = new ZipReader(new Uint8ArrayReader(bytes.right), READING);
    for await (const entry of reader.getEntriesGenerator())
      if (files.push(fileOf(entry)) > MAX_LISTED) return refuse(TOO_MANY);
  } catch (thrown) {
    return refuse(`not a zip that can be read: ${problemOf(thrown).message.toLowerCase()}`);
  }
  return E.right(files.filter(({ path }) => path !== ""));
};
