import { readFile } from "node:fs/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import type { ScriptSpec } from "../../model/launch.js";
import type { Controller } from "../seats/controller.js";
import { anyLanguage } from "./languages.js";
import { untilFault } from "../seats/lifetime.js";
import { openSandbox } from "./sandbox.js";

/** Python's memory image fits in one such chunk, so unpacking it copies nothing. */
const CHUNK_BYTES = 32 * 1024 * 1024;

const language = anyLanguage(
  (url) => readFile(url),
  (bytes) => promisify(gunzip)(bytes, { chunkSize: CHUNK_BYTES }),
);

/** A fresh instance of a script, on this thread. Only its first answer is a promise. */
export const sandboxInNode = (spec: ScriptSpec, seed: number, seat: number): Controller =>
  untilFault(() => openSandbox(language, spec, seed, seat));
