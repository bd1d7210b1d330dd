/** Reading a file that was chosen, dropped, served or stored. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { pythonTextOf } from "../../model/controllers/discovery/python/encoding.js";
import { ownerOfFile } from "../../model/file-owner.js";
import { MAX_FILE_BYTES, MAX_PAGE_RECORDING_BYTES, megabytes } from "../../model/limits.js";
import { refuse, within, type Result } from "../../model/problem.js";
import { lastKeyframe } from "../../model/recording/history.js";
import { foldedOn } from "../../model/recording/unfolded.js";
import { looksLikeRecording } from "../../model/scenario-file.js";
import type { Simulation } from "../../model/simulation.js";
import { isGzip, textOf } from "../../model/text.js";
import type { Msg, RecordingRead } from "../../model/workbench/messages.js";
import { runOf, ticksPerFrame, type Run } from "../../model/workbench/run.js";
import { readScenarioText } from "../../model/workbench/scenario-read.js";
import { load } from "../recordings/load.js";
import { readRecording } from "../recordings/read.js";
import { errorNotice, orErrorNotice } from "./notices.js";

const CHUNK_BYTES = 256 * 1024;

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** Each chunk is a wait, which lets the page draw while a long file is read. */
async function* chunksOf(blob: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < blob.size; at += CHUNK_BYTES)
    yield bytesOf(blob.slice(at, at + CHUNK_BYTES));
}

export const readRecordingBlob = async (
  catalogue: Catalogue,
  blob: Blob,
  name: string,
  tick = 0,
): Promise<Result<RecordingRead>> => {
  const limit = MAX_PAGE_RECORDING_BYTES;
  if (blob.size > limit) return refuse(`${name}: larger than the limit of ${megabytes(limit)}`);
  const reading = await readRecording({ bytes: chunksOf(blob), catalogue, limit }, load);
  if (E.isLeft(reading)) return within(name)(reading);
  const { simulation, header, value: loaded, isCut } = reading.right;
  return E.right({ type: "recording", name, simulation, header, loaded, isCut, tick });
};

/** A run that was left unfinished does not store its head. The page draws while that is folded. */
export const foldToHead = async ({ simulation, header, loaded }: RecordingRead): Promise<Run> => {
  let folded = { ...loaded, reached: lastKeyframe(loaded.history) };
  while (!folded.isHeadKnown) {
    folded = foldedOn(simulation, folded.history, folded.reached, ticksPerFrame(folded.history));
    await new Promise((resolve) => setTimeout(resolve));
  }
  return runOf({ id: 0, simulation, header, history: folded.history, origin: "opened" });
};

const textOfFile = (name: string, bytes: Uint8Array): string =>
  (/\.py$/i.test(name) ? pythonTextOf : textOf)(bytes);

/** `shown` is the simulation on show, which gets any file that is not plainly another's. */
export const openFile = async (
  catalogue: Catalogue,
  file: File,
  shown: Simulation,
): Promise<Msg> => {
  const { name, size } = file;
  const start = await bytesOf(file.slice(0, 8192));
  if (isGzip(start) || looksLikeRecording(textOf(start)) || /\.jsonl$/i.test(name))
    return orErrorNotice(await readRecordingBlob(catalogue, file, name));
  if (size > MAX_FILE_BYTES)
    return errorNotice(`${name}: larger than the limit of ${megabytes(MAX_FILE_BYTES)}`);
  const bytes = await bytesOf(file);
  if (/\.zip$/i.test(name)) {
    const sources = Object.entries((await import("./zip.js")).sourcesInZip(bytes));
    const files = sources.map(([path, source]) => ({
      name: path.replace(/.*\//, ""),
      text: textOfFile(path, source),
    }));
    return { type: "handInFile", name, files };
  }
  const text = textOfFile(name, bytes);
  if (/\.([cm]?[jt]s|py)$/i.test(name)) return { type: "controllerFile", name, text };
  return orErrorNotice(readScenarioText(await ownerOfFile(catalogue, shown, text), name, text));
};
