/** Saved runs, in IndexedDB. A run's recording is a series of pieces, each only ever added. */
import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { SavedRun } from "../../model/workbench/saved-run.js";

export interface Schema extends DBSchema {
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
export const withDatabase = async <A>(
  use: (database: IDBPDatabase<Schema>) => Promise<A>,
): Promise<A> => {
  try {
    return await use(await (connection ??= connect()));
  } catch (thrown) {
    connection = undefined;
    throw thrown;
  }
};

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

export const bestRunKey = (key: string): string => `best/${key}`;

/** The run that set a personal best is one piece with no row, so that deleting runs spares it. */
export const keepBestRun = (key: string, text: string): Promise<unknown> =>
  withDatabase((database) => database.put("pieces", text, [bestRunKey(key), 0]));
