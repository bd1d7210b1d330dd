import * as E from "fp-ts/lib/Either.js";
import { load } from "../../../src/effects/recordings/load.js";
import { readRecording } from "../../../src/effects/recordings/read.js";
import { replayTo } from "../../../src/effects/recordings/replay.js";
import { verify } from "../../../src/effects/recordings/verify.js";
import { entryOf } from "../../../src/model/catalogue.js";
import { tally, textOfLines } from "../../model/recording/tally.js";

/** A recording from lines as values, or from text or bytes. It arrives in chunks of `chunk` bytes. */
const sourceOf = (content, { simulation = tally, limit = 2 ** 30, chunk = 65_536 } = {}) => {
  const all = Buffer.from(Array.isArray(content) ? textOfLines(content) : content);
  const bytes = Array.from({ length: Math.ceil(all.length / chunk) }, (_, index) =>
    all.subarray(index * chunk, (index + 1) * chunk),
  );
  return { bytes, catalogue: [entryOf(simulation)], limit };
};

/** The reading's `value` is the World, and its `mismatch` what the check of that has found. */
export const replayed = async (content, options = {}) =>
  E.map((reading) => ({ ...reading, ...reading.value, value: reading.value.world }))(
    await readRecording(sourceOf(content, options), replayTo(options.at)),
  );
export const loaded = (content, options) => readRecording(sourceOf(content, options), load);
export const verified = (content, options) => verify(sourceOf(content, options));

/** The lines with some fields of one of them changed. */
export const edited = (lines, index, changes) =>
  lines.with(index, { ...lines.at(index), ...changes });
