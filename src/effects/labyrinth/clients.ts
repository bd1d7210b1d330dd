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
import { lineOver, type Line } from "./line.js";
import { playerOf } from "./players.js";

const RETRY_MS = 100;

const untilHungUp = async (line: Line): Promise<void> => {
  while (E.isRight(await line.receive()));
};

/** Answers calls until the game is over for this player, or the server stops making sense. */
const attend = async (line: Line, spec: Spec, patienceMs: number): Promise<void> => {
  const player = playerOf(spec);
  let target: Coordinate | null = null;
  await line.send(spec[0]);
  for (;;) {
    const heard = await line.receive();
    const seen: Observation | null =
      E.isRight(heard) && Call.is(heard.right) ? observationOf(heard.right, target) : null;
    if (seen === null) break;
    if (seen.call === "setup") target = seen.target;
    const answer = await player.ask(seen);
    if ("fault" in answer) {
      // One that throws hangs up. One that loops says nothing, until the server gives up on it.
      if (answer.fault.reason === "timeout") await line.receive();
      break;
    }
    await line.send(answer.action);
    if (seen.call === "win") {
      // A course's server may take a client that leaves first for a broken one, and die of it.
      await firstValueFrom(merge(untilHungUp(line), timer(patienceMs)));
      break;
    }
  }
  line.close();
};

/** In milliseconds: between one client and the next, and for a sign-up period of the server's. */
export interface Pace {
  readonly gap: number;
  readonly wait: number;
}

/**
 * Starts a client for each spec, in order. The first keeps dialling for two sign-up periods, and
 * the rest wait for it, so a late server still sees them in order. If it never gets through, this
 * rejects. A later one that does not is too late for the game, and `tell` hears of it.
 */
export const runClients = (
  specs: readonly Spec[],
  dial: Observable<Duplex>,
  { gap, wait }: Pace,
  tell: (news: string) => void,
): Promise<void> => {
  const patienceMs = 2 * wait;
  const first = dial.pipe(retry({ delay: RETRY_MS, count: Math.ceil(patienceMs / RETRY_MS) }));
  const later = ([name]: Spec): Observable<Duplex> =>
    timer(gap).pipe(
      concatMap(() => dial),
      tap({ error: () => tell(`${quoted(name)} does not play: the server takes no more players`) }),
      catchError(() => EMPTY),
    );
  return lastValueFrom(
    from(specs).pipe(
      concatMap((spec, index) =>
        (index === 0 ? first : later(spec)).pipe(map((stream) => ({ stream, spec }))),
      ),
      mergeMap(({ stream, spec }) => attend(lineOver(stream, MAX_CALL_BYTES), spec, patienceMs)),
    ),
    { defaultValue: undefined },
  );
};
