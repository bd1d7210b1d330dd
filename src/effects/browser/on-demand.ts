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
import { errorNotice, notLoaded } from "./notices.js";

export type OnDemandParts = typeof import("./on-demand-parts.js");

/** What needs that code just now, if anything does. */
const needOf = ({ backlog, dialog, panel, run }: Model): string | null => {
  if (backlog.length > 0) return "backlog";
  if (dialog !== null || panel !== "status") return dialog?.type ?? panel;
  return run.notes.length > 0 ? "drawings" : null;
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
    switchMap(() =>
      from(import("./on-demand-parts.js")).pipe(
        catchError(() => {
          dispatch({ type: "onDemandSettled" });
          dispatch(errorNotice(notLoaded("This part of the page")));
          return EMPTY;
        }),
      ),
    ),
    take(1),
  );
