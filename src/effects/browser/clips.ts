/** Makes a clip for as long as the Share dialog asks for one. Cancel or closing the dialog stops it. */
import * as E from "fp-ts/lib/Either.js";
import {
  catchError,
  distinctUntilChanged,
  EMPTY,
  endWith,
  finalize,
  from,
  mergeMap,
  of,
  switchMap,
  type Observable,
} from "rxjs";
import { problemOf } from "../../model/problem.js";
import { stretchOf, type Clip } from "../../model/workbench/clip.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";
import { errorNotice } from "./notices.js";

const DONE: Msg = { type: "clipProgress", progress: null };

const clipInTheMaking = ({ dialog }: Model): Clip | null =>
  dialog?.type === "share" && dialog.clip.progress !== null ? dialog.clip : null;

const make = (model: Model): Observable<Msg> => {
  const clip = clipInTheMaking(model);
  if (clip === null) return EMPTY;
  const stretch = stretchOf(model, clip);
  if (E.isLeft(stretch)) return of(DONE);
  const cancelling = new AbortController();
  return from(import("./clip-maker.js")).pipe(
    mergeMap(({ makeClip }) => makeClip(model, stretch.right, cancelling.signal)),
    catchError((thrown) =>
      of(errorNotice(`The GIF could not be made: ${problemOf(thrown).message}`)),
    ),
    endWith(DONE),
    finalize(() => cancelling.abort()),
  );
};

export const clips = (models: Observable<Model>): Observable<Msg> =>
  models.pipe(
    distinctUntilChanged((a, b) => !clipInTheMaking(a) === !clipInTheMaking(b)),
    switchMap(make),
  );
