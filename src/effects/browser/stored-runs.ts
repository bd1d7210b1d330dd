/** Listing, reading and deleting what run-store.ts has written. */
import { SavedRun } from "../../model/workbench/saved-run.js";
import { bestRunKey, withDatabase } from "./run-store.js";

const piecesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Infinity]);

/** Newest first. */
export const listRuns = async (): Promise<SavedRun[]> =>
  (await withDatabase((database) => database.getAll("runs")))
    .filter(SavedRun.is)
    .sort((a, b) => b.savedAt - a.savedAt);

export const readRun = async (key: string): Promise<Blob> =>
  new Blob(await withDatabase((database) => database.getAll("pieces", piecesOf(key))));

export const deleteRun = (key: string): Promise<unknown> =>
  withDatabase((database) => {
    const transaction = database.transaction(["runs", "pieces"], "readwrite");
    return Promise.all([
      transaction.objectStore("runs").delete(key),
      transaction.objectStore("pieces").delete(piecesOf(key)),
      transaction.done,
    ]);
  });

export const readBestRun = (key: string): Promise<Blob> => readRun(bestRunKey(key));
