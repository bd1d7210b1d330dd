/** What the Runs panel can do with the runs that the browser has kept. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import type { Msg, RecordingRead } from "../../model/workbench/messages.js";
import type { SavedRunAction } from "../../model/workbench/storage.js";
import { download, downloadRun } from "./downloads.js";
import { readGhost } from "./ghosts.js";
import { errorNotice, orErrorNotice } from "./notices.js";
import { foldToHead, readRecordingBlob } from "./opening.js";
import { deleteRun, listRuns, readRun } from "./stored-runs.js";

export const listSavedRuns = async (): Promise<Msg> => {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const runs = (await listRuns()).map((run) => ({ ...run, when: dates.format(run.savedAt) }));
  return { type: "savedRuns", runs };
};

export const actOnSavedRun = async (
  catalogue: Catalogue,
  action: SavedRunAction,
  key: string,
): Promise<Msg | void> => {
  if (action === "delete") return deleteRun(key).then(listSavedRuns);
  const blob = await readRun(key);
  if (blob.size === 0) return errorNotice("That run has been deleted in another tab.");
  if (action === "ghost") return readGhost(catalogue, blob, "The saved run", true);
  const read = await readRecordingBlob(catalogue, blob, "The saved run");
  if (action === "open")
    return orErrorNotice(E.map((run: RecordingRead) => ({ ...run, isCut: false }))(read));
  // What cannot be read here, or was made by other rules, is handed over exactly as it was stored.
  return E.isRight(read) && read.right.header.rules === read.right.simulation.rules
    ? downloadRun(await foldToHead(read.right), false)
    : download(`run-${key}.jsonl`, blob);
};
