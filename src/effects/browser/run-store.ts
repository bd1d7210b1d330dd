/** Saved runs, in IndexedDB. A run's recording is a series of pieces, each only ever added. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { SavedRun } from "../../model/workbench/storage.js";

interface Schema extends DBSchema {
  runs: { key: string; value: SavedRun };
  pieces: { key: [run: string, index: number]; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

const database = async (): Promise<IDBPDatabase<Schema>> =>
  (connection ??= openDB<Schema>("tickfold", 1, {
    upgrade: (created) => {
      created.createObjectStore("runs", { keyPath: "key" });
      created.createObjectStore("pieces");
    },
  }));

const piecesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Infinity]);

/** Adds a piece, unless the run has been deleted since its last one. */
export const addPiece = async (run: SavedRun, index: number, text: string): Promise<void> => {
  const transaction = (await database()).transaction(["runs", "pieces"], "readwrite");
  const write = async (): Promise<unknown> => {
    const [runs, pieces] = [transaction.objectStore("runs"), transaction.objectStore("pieces")];
    if (index > 0 && (await runs.getKey(run.key)) === undefined) return undefined;
    return Promise.all([runs.put(run), pieces.put(text, [run.key, index])]);
  };
  await Promise.all([write(), transaction.done]);
};

/** Newest first. */
export const listRuns = async (): Promise<SavedRun[]> =>
  (await (await database()).getAll("runs"))
    .filter(SavedRun.is)
    .sort((a, b) => b.savedAt - a.savedAt);

export const readRun = async (key: string): Promise<Blob> =>
  new Blob(await (await database()).getAll("pieces", piecesOf(key)));

export const deleteRun = async (key: string): Promise<void> => {
  const transaction = (await database()).transaction(["runs", "pieces"], "readwrite");
  await Promise.all([
    transaction.objectStore("runs").delete(key),
    transaction.objectStore("pieces").delete(piecesOf(key)),
    transaction.done,
  ]);
};
