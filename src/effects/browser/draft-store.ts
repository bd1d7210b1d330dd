/**
 * Keeps each simulation's drafts in the browser. A tab has its own copy in sessionStorage, so that
 * a reload never gets another tab's. A new tab gets the one last worked on, from localStorage.
 */
import * as E from "fp-ts/lib/Either.js";
import {
  catchError,
  distinct,
  filter,
  map,
  merge,
  mergeMap,
  of,
  take,
  type Observable,
} from "rxjs";
import { readJson } from "../../model/json-data.js";
import { StoredDrafts, storedUi } from "../../model/workbench/drafts.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { isEditing } from "../../model/workbench/run.js";
import { errorNotice, notLoaded } from "./notices.js";

export const draftsKey = (id: string): string => `tickfold/drafts/${id}`;

/** Merely touching a storage throws if the browser blocks it. Writing reports that. */
export const readDrafts = (storage: () => Storage, id: string): StoredDrafts | null => {
  const text = E.tryCatch(() => storage().getItem(draftsKey(id)) ?? "", E.toError);
  const value = E.toUnion(E.flatMap(text, (json) => readJson(json)));
  return StoredDrafts.is(value) ? value : null;
};

const read = (id: string, isFirstShown: boolean): Msg[] => {
  const own = readDrafts(() => sessionStorage, id);
  const ui = own?.ui ?? readDrafts(() => localStorage, id)?.ui ?? null;
  const resumes = isFirstShown && (own?.ui ?? null) !== null;
  return own === null && ui === null
    ? []
    : [{ type: "draftsRead", simulation: id, ui, typed: own?.typed ?? {}, resumes }];
};

const mayHaveDrafts = ({ run, form, panel }: Model): boolean =>
  panel === "settings" ||
  isEditing(run) ||
  Object.keys(form.drafts).length > 0 ||
  storedUi(run) !== null;

export const keepDrafts = (models: Observable<Model>): Observable<Msg> =>
  merge(
    models.pipe(
      map(({ run }) => run.simulation.id),
      distinct(),
      mergeMap((id, index) => read(id, index === 0)),
    ),
    models.pipe(
      filter(mayHaveDrafts),
      take(1),
      mergeMap(() => import("./draft-writer.js")),
      mergeMap(({ writeDrafts }) => writeDrafts(models)),
      catchError(() => of(errorNotice(notLoaded("The part that keeps drafts")))),
    ),
  );
