/** Fetching the code that a game does not need in order to start. */
import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  switchMap,
  filter,
  from,
  map,
  mergeMap,
  of,
  skip,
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

/** Starts to save runs once there is one to save: when the first has moved, or has been replaced. */
export const onDemandAutosave = (models: Observable<Model>, latest: () => Model): Observable<Msg> =>
  models.pipe(
    distinctUntilChanged((a, b) => a.run === b.run),
    skip(1),
    take(1),
    switchMap(() => import("./autosave.js")),
    mergeMap(({ autosave }) => autosave(models, latest)),
    catchError(() => of(errorNotice(notLoaded("The code that saves runs")))),
  );
