/**
 * Keeps each simulation's drafts in the browser. A tab has its own copy in sessionStorage, so that
 * a reload never gets another tab's. A new tab gets the one last worked on, from localStorage.
 */
import * as E from "fp-ts/lib/Either.js";
import {
  debounceTime,
  distinct,
  distinctUntilChanged,
  fromEvent,
  groupBy,
  map,
  merge,
  mergeMap,
  sample,
  type Observable,
} from "rxjs";
import { parseJson } from "../../model/json.js";
import { draftsOf, StoredDrafts } from "../../model/workbench/drafts.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { storageNotice } from "./notices.js";

/** A drag changes the draft with every move, so storing waits for a lull. */
const LULL_MS = 200;

const idOf = ({ run }: Model): string => run.simulation.id;
const keyOf = (id: string): string => `tickfold/drafts/${id}`;

/** Merely touching a storage throws if the browser blocks it. Writing reports that. */
const readFrom = (storage: () => Storage, id: string): StoredDrafts | null => {
  const text = E.tryCatch(() => storage().getItem(keyOf(id)) ?? "", E.toError);
  const value = E.toUnion(E.flatMap(text, (json) => parseJson(json)));
  return StoredDrafts.is(value) ? value : null;
};

const read = (id: string, isFirstShown: boolean): Msg[] => {
  const own = readFrom(() => sessionStorage, id);
  const ui = own?.ui ?? readFrom(() => localStorage, id)?.ui ?? null;
  const resumes = isFirstShown && (own?.ui ?? null) !== null;
  return own === null && ui === null
    ? []
    : [{ type: "draftsRead", simulation: id, ui, typed: own?.typed ?? {}, resumes }];
};

/** Typed settings stay with their tab. */
const write = (id: string, drafts: StoredDrafts): Msg[] => {
  try {
    const before = readFrom(() => sessionStorage, id) ?? readFrom(() => localStorage, id);
    sessionStorage.setItem(keyOf(id), JSON.stringify(drafts));
    if (drafts.ui !== null && JSON.stringify(drafts.ui) !== JSON.stringify(before?.ui))
      localStorage.setItem(keyOf(id), JSON.stringify({ ui: drafts.ui, typed: {} }));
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

export const keepDrafts = (models: Observable<Model>): Observable<Msg> =>
  merge(
    models.pipe(
      map(idOf),
      distinct(),
      mergeMap((id, index) => read(id, index === 0)),
    ),
    models.pipe(
      groupBy(idOf),
      mergeMap((group) => writes(group.key, group)),
    ),
  );
