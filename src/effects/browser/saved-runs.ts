/** What the Runs panel can do with the runs that the browser has kept. */
import * as E from "fp-ts/lib/Either.js";
import type { Catalogue } from "../../model/catalogue.js";
import { foldedOn, lastKeyframe } from "../../model/recording/history.js";
import type { Msg, RecordingRead } from "../../model/workbench/messages.js";
import { runOf, type Run } from "../../model/workbench/run.js";
import type { SavedRunAction } from "../../model/workbench/storage.js";
import { download, downloadRun } from "./downloads.js";
import { errorNotice, orErrorNotice } from "./notices.js";
import { readRecordingBlob } from "./opening.js";
import { deleteRun, listRuns, readRun } from "./run-store.js";

export const listSavedRuns = async (): Promise<Msg> => {
  const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const runs = (await listRuns()).map((run) => ({ ...run, when: dates.format(run.savedAt) }));
  return { type: "savedRuns", runs };
};

/** A stored run that was left unfinished has no end line yet. Its file gets one. */
const foldToHead = ({ simulation, header, loaded }: RecordingRead): Run => {
  const { history } = foldedOn(simulation, loaded.history, lastKeyframe(loaded.history), Infinity);
  return runOf({ id: 0, simulation, header, history, origin: "opened" });
};

export const actOnSavedRun = async (
  catalogue: Catalogue,
  action: SavedRunAction,
  key: string,
): Promise<Msg | void> => {
  if (action === "delete") return deleteRun(key).then(listSavedRuns);
  const blob = await readRun(key);
  if (blob.size === 0) return errorNotice("That run has been deleted in another tab.");
  const read = await readRecordingBlob(catalogue, blob, "The saved run");
  if (action === "open")
    return orErrorNotice(E.map((run: RecordingRead) => ({ ...run, isCut: false }))(read));
  // What cannot be read here, or was made by other rules, is handed over exactly as it was stored.
  return E.isRight(read) && read.right.header.rules === read.right.simulation.rules
    ? downloadRun(foldToHead(read.right), false)
    : download(`run-${key}.jsonl`, blob);
};
