/** Personal bests, the list of saved runs, and what has gone wrong with saving. */
import type { Updated } from "../../../model/workbench/commands.js";
import { withChanges, type Storage, type StorageMsg } from "../../../model/workbench/storage.js";

export const updateStorage = (storage: Storage, msg: StorageMsg): Updated<Storage> => {
  const { bests, scores } = storage;
  switch (msg.type) {
    case "newBest":
      return [
        { ...storage, bests: { ...bests, [msg.key]: msg.best } },
        { type: "store", collection: "bests", key: msg.key, value: msg.best },
      ];
    case "newScores":
      return [
        { ...storage, scores: { ...scores, [msg.key]: msg.scores } },
        { type: "store", collection: "scores", key: msg.key, value: msg.scores },
      ];
    case "storedElsewhere":
      return [
        {
          ...storage,
          bests: withChanges(bests, msg.changes.bests),
          scores: withChanges(scores, msg.changes.scores),
        },
      ];
    case "savedRuns":
      return [{ ...storage, savedRuns: msg.runs }];
    case "savedRun":
      return [{ ...storage, pendingDelete: null }, msg];
    case "unsavedRuns":
      return [{ ...storage, unsavedRuns: msg.count }];
    case "pendingDelete":
      return [{ ...storage, pendingDelete: msg.key }];
    case "diskProblem":
      return [{ ...storage, diskProblem: msg.text }];
  }
};
