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
import type { Connection } from "./connection.js";

interface Client {
  readonly name: string;
  readonly connection: Connection;
}

/** The client, if a valid name comes in time. Otherwise, or if sign-up ends first, it hangs up. */
const receiveName = (connection: Connection): Observable<Client> => {
  let isWelcome = false;
  return defer(connection.receive).pipe(
    takeUntil(timer(NAME_MS)),
    mergeMap((received) => {
      if (E.isLeft(received) || !Name.is(received.right)) return EMPTY;
      isWelcome = true;
      return of({ name: received.right, connection });
    }),
    finalize(() => isWelcome || connection.close()),
  );
};

/** Those who signed up, oldest first, once the table is full or the waiting is over. */
export const signUp = (
  connections: Observable<Connection>,
  waitMs: number,
): Observable<readonly Client[]> =>
  connections.pipe(
    mergeMap(receiveName),
    scan((clients: readonly Client[], client) => [...clients, client], []),
    startWith([]),
    connect((roster) => {
      const closing = interval(waitMs).pipe(
        withLatestFrom(roster),
        filter(([earlierWaits, clients]) => earlierWaits > 0 || clients.length >= MIN_SIGNED_UP),
      );
      return roster.pipe(
        takeUntil(closing),
        takeWhile((clients) => clients.length < MAX_SIGNED_UP, true),
      );
    }),
    last(),
  );
