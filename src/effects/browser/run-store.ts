/** Saved runs, in IndexedDB. A run's recording is a series of pieces, each only ever added. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import { SavedRun } from "../../model/workbench/storage.js";

interface Schema extends DBSchema {
  runs: { key: string; value: SavedRun };
  pieces: { key: [run: string, index: number]; value: string };
}

let connection: Promise<IDBPDatabase<Schema>> | undefined;

const connect = async (): Promise<IDBPDatabase<Schema>> =>
  openDB<Schema>("tickfold", 1, {
    upgrade: (created) => {
      created.createObjectStore("runs", { keyPath: "key" });
      created.createObjectStore("pieces");
    },
    terminated: () => (connection = undefined),
  });

/** A failure may be the connection's own, so the next use makes a new one. */
const withDatabase = async <A>(use: (database: IDBPDatabase<Schema>) => Promise<A>): Promise<A> => {
  try {
    return await use(await (connection ??= connect()));
  } catch (thrown) {
    connection = undefined;
    throw thrown;
  }
};

const piecesOf = (key: string): IDBKeyRange => IDBKeyRange.bound([key, 0], [key, Infinity]);

/** Adds a piece. It gives false, and adds nothing, if the run has been deleted since its last one. */
export const addPiece = (run: SavedRun, index: number, text: string): Promise<boolean> =>
  withDatabase(async (database) => {
    const transaction = database.transaction(["runs", "pieces"], "readwrite");
    const write = async (): Promise<boolean> => {
      const [runs, pieces] = [transaction.objectStore("runs"), transaction.objectStore("pieces")];
      if (index > 0 && (await runs.getKey(run.key)) === undefined) return false;
      await Promise.all([pieces.put(text, [run.key, index]), runs.put(run)]);
      return true;
    };
    const [isAdded] = await Promise.all([write(), transaction.done]);
    return isAdded;
  });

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
