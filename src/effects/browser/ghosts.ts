/** Reading a recording, to be shown as a ghost. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { Result } from "../../model/problem.js";
import { namesOf } from "../../model/seats.js";
import type { ReadBestRun } from "../../model/workbench/commands.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Run } from "../../model/workbench/run.js";
import { errorNotice } from "./notices.js";
import { foldToHead, readRecordingBlob } from "./opening.js";
import { readBestRun } from "./stored-runs.js";

const readWholeRun = async (
  catalogue: Catalogue,
  blob: Blob,
  name: string,
): Promise<Result<Run>> => {
  const read = await readRecordingBlob(catalogue, blob, name);
  return E.isLeft(read) ? read : E.right(await foldToHead(read.right));
};

export const readGhost = async (
  catalogue: Catalogue,
  blob: Blob,
  name: string,
  bringsMap = false,
): Promise<Msg> => {
  const run = await readWholeRun(catalogue, blob, name);
  return E.isLeft(run)
    ? errorNotice(run.left.message)
    : { type: "ghostRead", run: run.right, label: name, source: `file ${name}`, bringsMap };
};

const featOf = ({ simulation, header, history: { head } }: Run): number | undefined =>
  simulation.outcome(head.world) === null
    ? undefined
    : simulation.verdict?.(head.world, namesOf(header.controllers)).feat?.value;

/** The stored run may be that of an earlier best, if the browser refused the later one. */
export const readBestGhost = async (
  catalogue: Catalogue,
  { key, best, label, source }: ReadBestRun,
): Promise<Msg> => {
  const run = await readWholeRun(catalogue, await readBestRun(key).catch(() => new Blob()), label);
  return E.isRight(run) && featOf(run.right) === best.value
    ? { type: "ghostRead", run: run.right, label, source, bringsMap: true }
    : { type: "bestRunMissing", source };
};
