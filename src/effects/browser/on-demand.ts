/** Fetching the code of the panels and dialogs, which a visit that only plays never needs. */
import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  switchMap,
  filter,
  from,
  map,
  take,
  type Observable,
} from "rxjs";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import type { OnDemandViews } from "../../view/workbench/on-demand.js";
import { errorNotice, notLoaded } from "./notices.js";

/** Gives the views once. If they cannot be had it says so, and tries again when another is opened. */
export const onDemandViews = (
  models: Observable<Model>,
  dispatch: (msg: Msg) => void,
): Observable<OnDemandViews> =>
  models.pipe(
    map(({ panel, dialog }) => dialog?.type ?? panel),
    distinctUntilChanged(),
    filter((shown) => shown !== "status"),
    switchMap(() =>
      from(import("../../view/workbench/on-demand.js")).pipe(
        catchError(() => {
          dispatch(errorNotice(notLoaded("This part of the page")));
          return EMPTY;
        }),
      ),
    ),
    map(({ ON_DEMAND }) => ON_DEMAND),
    take(1),
  );
