/** The clients' half of the remote protocol, over any streams. */
import type { Duplex } from "node:stream";
import * as E from "fp-ts/lib/Either.js";
import {
  catchError,
  concatMap,
  EMPTY,
  firstValueFrom,
  from,
  lastValueFrom,
  map,
  merge,
  mergeMap,
  retry,
  tap,
  timer,
  type Observable,
} from "rxjs";
import type { Coordinate } from "../../model/labyrinth/board.js";
import type { Observation } from "../../model/labyrinth/calls.js";
import { Call, MAX_CALL_BYTES, observationOf } from "../../model/labyrinth/protocol.js";
import type { Spec } from "../../model/labyrinth/specs.js";
import { quoted } from "../../model/words.js";
import { connectionOver, type Connection } from "./connection.js";
import { playerOf } from "./players.js";

const RETRY_MS = 100;

const untilHungUp = async (connection: Connection): Promise<void> => {
  while (E.isRight(await connection.receive()));
};

/** Answers calls until the game is over for this player, or the server stops making sense. */
const playAsClient = async (
  connection: Connection,
  spec: Spec,
  patienceMs: number,
): Promise<void> => {
  const player = playerOf(spec);
  let target: Coordinate | null = null;
  await connection.send(spec[0]);
  for (;;) {
    const received = await connection.receive();
    const seen: Observation | null =
      E.isRight(received) && Call.is(received.right) ? observationOf(received.right, target) : null;
    if (seen === null) break;
    if (seen.call === "setup") target = seen.target;
    const answer = await player.ask(seen);
    if ("fault" in answer) {
      // A player that throws hangs up. One that loops stays silent until the server drops it.
      if (answer.fault.reason === "timeout") await connection.receive();
      break;
    }
    await connection.send(answer.action);
    if (seen.call === "win") {
      // A course's server may take a client that leaves first for a broken one, and die of it.
      await firstValueFrom(merge(untilHungUp(connection), timer(patienceMs)));
      break;
    }
  }
  connection.close();
};

/** In milliseconds: between one client and the next, and for a sign-up period of the server's. */
export interface ClientTiming {
  readonly gap: number;
  readonly wait: number;
}

/**
 * Starts a client for each spec, in order. The first keeps dialling for two sign-up periods, and
 * the rest wait for it, so a late server still sees them in order. If it never gets through, this
 * rejects. A later one that does not is too late for the game, and that is reported.
 */
export const runClients = (
  specs: readonly Spec[],
  dial: Observable<Duplex>,
  { gap, wait }: ClientTiming,
  report: (message: string) => void,
): Promise<void> => {
  const patienceMs = 2 * wait;
  const first = dial.pipe(retry({ delay: RETRY_MS, count: Math.ceil(patienceMs / RETRY_MS) }));
  const dialAfterGap = ([name]: Spec): Observable<Duplex> =>
    timer(gap).pipe(
      concatMap(() => dial),
      tap({
        error: () => report(`${quoted(name)} does not play: the server takes no more players`),
      }),
      catchError(() => EMPTY),
    );
  return lastValueFrom(
    from(specs).pipe(
      concatMap((spec, index) =>
        (index === 0 ? first : dialAfterGap(spec)).pipe(map((stream) => ({ stream, spec }))),
      ),
      mergeMap(({ stream, spec }) =>
        playAsClient(connectionOver(stream, MAX_CALL_BYTES), spec, patienceMs),
      ),
    ),
    { defaultValue: undefined },
  );
};
