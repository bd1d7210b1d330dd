import * as E from "fp-ts/lib/Either.js";
import {
  distinctUntilChanged,
  EMPTY,
  filter,
  interval,
  map,
  skip,
  switchMap,
  take,
  type Observable,
} from "rxjs";
import type { Result } from "../../model/problem.js";
import type { Notice } from "../../model/workbench/dialog.js";
import type { Msg } from "../../model/workbench/messages.js";
import type { Model } from "../../model/workbench/model.js";

export const errorNotice = (text: string): Msg => ({
  type: "notice",
  notice: { text, tone: "error" },
});

export const orErrorNotice = (result: Result<Msg>): Msg =>
  E.isRight(result) ? result.right : errorNotice(result.left.message);

/** What to say of a part of the page whose code did not arrive. */
export const notLoaded = (what: string): string =>
  `${what} could not be loaded. Check the connection, and reload the page.`;

export const storageNotice = (consequence: string, thrown: unknown): Msg => {
  const isFull = thrown instanceof DOMException && thrown.name === "QuotaExceededError";
  const cause = isFull ? "is full" : "is blocked";
  return errorNotice(
    `${consequence}: the browser's storage ${cause}. Save still gives you a file.`,
  );
};

const LETTERS_READ_A_SECOND = 20;

const secondsToRead = ({ text, tone }: Notice): number =>
  (tone === "error" ? 8 : 3) + Math.floor(text.length / LETTERS_READ_A_SECOND);

/** A frame in another page may be in plain sight and never have had the focus. */
const isUserHere = (): boolean => (window === top ? document.hasFocus() : !document.hidden);

/** Closes each notice in time. That stands still while the user is away, or is pointing at it. */
export const noticeTimeouts = (root: Element, models: Observable<Model>): Observable<Msg> =>
  models.pipe(
    map(({ notice }) => notice),
    distinctUntilChanged(),
    switchMap((notice) =>
      notice === null
        ? EMPTY
        : interval(1000).pipe(
            filter(() => isUserHere() && root.querySelector(".notice:hover") === null),
            skip(secondsToRead(notice)),
            take(1),
          ),
    ),
    map(() => ({ type: "press", button: "closeNotice" })),
  );
