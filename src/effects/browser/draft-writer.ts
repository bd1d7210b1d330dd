/** Stores drafts as they change. The page fetches this once there may be one. */
import {
  debounceTime,
  distinct,
  distinctUntilChanged,
  fromEvent,
  groupBy,
  merge,
  mergeMap,
  sample,
  type Observable,
} from "rxjs";
import { draftsOf, type StoredDrafts } from "../../model/workbench/drafts.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { draftsKey, readDrafts } from "./draft-store.js";
import { storageNotice } from "./notices.js";

/** A drag changes the draft with every move, so storing waits for a lull. */
const LULL_MS = 200;

/** Typed settings stay with their tab. */
const write = (id: string, drafts: StoredDrafts): Msg[] => {
  try {
    const before = readDrafts(() => sessionStorage, id) ?? readDrafts(() => localStorage, id);
    sessionStorage.setItem(draftsKey(id), JSON.stringify(drafts));
    if (drafts.ui !== null && JSON.stringify(drafts.ui) !== JSON.stringify(before?.ui))
      localStorage.setItem(draftsKey(id), JSON.stringify({ ui: drafts.ui, typed: {} }));
    return [];
  } catch (thrown) {
    const isAtStake = drafts.ui !== null;
    return isAtStake ? [storageNotice("Your draft will be lost when you leave", thrown)] : [];
  }
};

/** Stores one simulation's drafts as they change. If that fails, it says so once. */
const writes = (id: string, models: Observable<Model>): Observable<Msg> => {
  const changes = models.pipe(
    distinctUntilChanged((a, b) => a.run.ui === b.run.ui && a.form === b.form),
  );
  const moments = merge(changes.pipe(debounceTime(LULL_MS)), fromEvent(window, "pagehide"));
  return changes.pipe(
    sample(moments),
    mergeMap((model) => write(id, draftsOf(model))),
    distinct(({ type }) => type),
  );
};

export const writeDrafts = (models: Observable<Model>): Observable<Msg> =>
  models.pipe(
    groupBy(({ run }) => run.simulation.id),
    mergeMap((group) => writes(group.key, group)),
  );
