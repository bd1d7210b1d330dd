/** Fetching the panels' code, which a visit that only plays never needs. */
import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  exhaustMap,
  filter,
  from,
  map,
  take,
  type Observable,
} from "rxjs";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import type { PanelViews } from "../../view/workbench/panels.js";
import { errorNotice, notLoaded } from "./notices.js";

/** Gives the views once. If they cannot be had it says so, and tries again at the next tab. */
export const panelViews = (
  models: Observable<Model>,
  dispatch: (msg: Msg) => void,
): Observable<PanelViews> =>
  models.pipe(
    map(({ panel }) => panel),
    distinctUntilChanged(),
    filter((panel) => panel !== "status"),
    exhaustMap(() =>
      from(import("../../view/workbench/panel-views.js")).pipe(
        catchError(() => {
          dispatch(errorNotice(notLoaded("The panel")));
          return EMPTY;
        }),
      ),
    ),
    map(({ PANEL_VIEWS }) => PANEL_VIEWS),
    take(1),
  );
