/** Personal bests, and the list of saved runs. */
import type { Updated } from "../../../model/workbench/commands.js";
import type { Storage, StorageMsg } from "../../../model/workbench/storage.js";

export const updateStorage = (storage: Storage, msg: StorageMsg): Updated<Storage> => {
  const { bests, savedRuns } = storage;
  switch (msg.type) {
    case "newBest":
      return [
        { ...storage, bests: { ...bests, [msg.key]: msg.best } },
        { type: "store", collection: "bests", key: msg.key, value: msg.best },
      ];
    case "savedRuns":
      return [
        {
          ...storage,
          savedRuns: { pendingDelete: null, ...savedRuns, type: "listed", runs: msg.runs },
        },
      ];
    case "savedRun":
      if (savedRuns.type === "unread") return [storage];
      // Deleting cannot be undone, so it takes a second press.
      return msg.action === "delete" && savedRuns.pendingDelete !== msg.key
        ? [{ ...storage, savedRuns: { ...savedRuns, pendingDelete: msg.key } }]
        : [{ ...storage, savedRuns: { ...savedRuns, pendingDelete: null } }, msg];
  }
};
