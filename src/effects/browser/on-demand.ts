/** Fetching the code that a visit which only plays never needs. */
import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  filter,
  from,
  map,
  switchMap,
  take,
  type Observable,
} from "rxjs";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { bestKey } from "../../model/workbench/run.js";
import { errorNotice, notLoaded } from "./notices.js";

export type OnDemandParts = typeof import("./on-demand-parts.js");

/** Drawings and the list of ghosts, which nobody has asked for and play goes on without. */
const EXTRAS = "extras";

/** What needs that code just now, if anything does. */
const needOf = ({ backlog, dialog, panel, run, branches, storage }: Model): string | null => {
  if (backlog.length > 0) return "backlog";
  if (dialog !== null || panel !== "status") return dialog?.type ?? panel;
  const hasGhostToOffer = branches.length > 0 || bestKey(run) in storage.bests;
  return run.notes.length > 0 || hasGhostToOffer ? EXTRAS : null;
};

/** Gives the code once. If it cannot be had it says so, and tries again at the next need. */
export const onDemandParts = (
  models: Observable<Model>,
  dispatch: (msg: Msg) => void,
): Observable<OnDemandParts> =>
  models.pipe(
    map(needOf),
    distinctUntilChanged(),
    filter((need) => need !== null),
    switchMap((need) =>
      from(import("./on-demand-parts.js")).pipe(
        catchError(() => {
          dispatch({ type: "onDemandSettled" });
          if (need !== EXTRAS) dispatch(errorNotice(notLoaded("This part of the page")));
          return EMPTY;
        }),
      ),
    ),
    take(1),
  );
