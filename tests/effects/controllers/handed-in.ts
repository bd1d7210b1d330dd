import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { readSubmissions } from "../../../src/effects/controllers/discovery/submissions.js";
import { lander } from "../../../src/lander.js";
import { accepted } from "../../results.js";
import { folderWith } from "./toy.js";

export const STARTER = lander.seats.roles.pilot.starter;
export const PYTHON_STARTER = lander.seats.roles.pilot.pythonStarter;
export const STARTERS = [STARTER, PYTHON_STARTER];

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, it]) => [path, Buffer.from(it)])));

/** A gzip ends with the CRC-32 of its content, and then its length. */
const crcOf = (bytes) => gzipSync(bytes).subarray(-8).readUInt32LE();

const u16 = (value) => Buffer.from(Uint16Array.of(value).buffer);
const u32 = (value) => Buffer.from(Uint32Array.of(value).buffer);
const joined = (...parts) => Buffer.concat(parts.flat().map((part) => Buffer.from(part)));

const unicodePathField = (raw, name) =>
  joined("up", u16(5 + Buffer.byteLength(name)), "\x01", u32(crcOf(raw)), name);

/** A zip of stored files with the fields that are given, however odd. Names are not marked as UTF-8. */
export const rawZip = (files) => {
  let [body, directory] = [joined(), joined()];
  for (const { name, text, unicodeName, ...fields } of files) {
    const [raw, data] = [Buffer.from(name), Buffer.from(text)];
    const {
      flags = 0,
      method = 0,
      mode = 0o100644,
      crc = crcOf(data),
      offset = body.length,
    } = fields;
    const extra = unicodeName ? unicodePathField(raw, unicodeName) : joined();
    const header = joined(
      [20, flags, method, 0, 33].map(u16),
      [crc, data.length, data.length].map(u32),
      [raw.length, extra.length].map(u16),
    );
    const place = joined([0, 0, 0].map(u16), [mode << 16, offset].map(u32));
    body = joined(body, "PK\x03\x04", header, raw, extra, data);
    directory = joined(directory, "PK\x01\x02\x14\x03", header, place, raw, extra);
  }
  const counts = [0, 0, files.length, files.length].map(u16);
  return joined(
    body,
    directory,
    "PK\x05\x06",
    counts,
    [directory.length, body.length].map(u32),
    u16(0),
  );
};

export const classAt = async (path) => accepted(await readSubmissions(path, STARTERS));

export const zipAt = (bytes) => join(folderWith({ "class.zip": bytes }), "class.zip");

/** Each entry's name, with its entry file or its problem. */
export const listing = async (path) =>
  Object.fromEntries(
    (await classAt(path)).entries.map(({ name, script }) => [
      name,
      script.right?.entry ?? script.left.message,
    ]),
  );

export const listingOfZip = (bytes) => listing(zipAt(bytes));
