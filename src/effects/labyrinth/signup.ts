import * as E from "fp-ts/lib/Either.js";
import {
  connect,
  defer,
  EMPTY,
  filter,
  finalize,
  interval,
  last,
  mergeMap,
  of,
  scan,
  startWith,
  takeUntil,
  takeWhile,
  timer,
  withLatestFrom,
  type Observable,
} from "rxjs";
import { MAX_SIGNED_UP, MIN_SIGNED_UP } from "../../model/labyrinth/protocol.js";
import { Name } from "../../model/labyrinth/specs.js";
import { NAME_MS } from "../../model/labyrinth/timing.js";
import type { Line } from "./line.js";

interface Guest {
  readonly name: string;
  readonly line: Line;
}

/** The guest, if a valid name comes in time. Otherwise, or if sign-up ends first, it hangs up. */
const greeted = (line: Line): Observable<Guest> => {
  let isWelcome = false;
  return defer(line.receive).pipe(
    takeUntil(timer(NAME_MS)),
    mergeMap((heard) => {
      if (E.isLeft(heard) || !Name.is(heard.right)) return EMPTY;
      isWelcome = true;
      return of({ name: heard.right, line });
    }),
    finalize(() => isWelcome || line.close()),
  );
};

/** Those who signed up, oldest first, once the table is full or the waiting is over. */
export const signUp = (lines: Observable<Line>, waitMs: number): Observable<readonly Guest[]> =>
  lines.pipe(
    mergeMap(greeted),
    scan((guests: readonly Guest[], guest) => [...guests, guest], []),
    startWith([]),
    connect((roster) => {
      const closing = interval(waitMs).pipe(
        withLatestFrom(roster),
        filter(([earlierWaits, guests]) => earlierWaits > 0 || guests.length >= MIN_SIGNED_UP),
      );
      return roster.pipe(
        takeUntil(closing),
        takeWhile((guests) => guests.length < MAX_SIGNED_UP, true),
      );
    }),
    last(),
  );
