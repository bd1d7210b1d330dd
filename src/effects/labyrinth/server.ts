/** The server's half of the remote protocol, over any streams. */
import type { Duplex } from "node:stream";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { concatMap, defer, firstValueFrom, map, of, timeout, type Observable } from "rxjs";
import type { Answer } from "../../model/answer.js";
import type { Observation } from "../../model/labyrinth/calls.js";
import { callOf, MAX_ANSWER_BYTES, MIN_SIGNED_UP } from "../../model/labyrinth/protocol.js";
import type { RefereeState } from "../../model/labyrinth/state.js";
import type { Result } from "../../model/problem.js";
import { start, type Simulation } from "../../model/simulation.js";
import { quoted } from "../../model/words.js";
import type { Controller } from "../seats/controller.js";
import { standingsOf, type Standings } from "./harnesses.js";
import { connectionOver, type Received, type Connection } from "./connection.js";
import { referee } from "./referee.js";
import { signUp } from "./signup.js";

/** In milliseconds: a player's time for each call, and the length of each sign-up period. */
export interface Timing {
  readonly timeout: number;
  readonly wait: number;
}

/** The seat loop judges the answer to a turn. The other calls must be answered with "void". */
const answerOf = ({ call }: Observation, received: Received): Answer => {
  if (E.isLeft(received)) return { fault: received.left };
  if (call === "take-turn" || received.right === "void") return { action: received.right };
  return {
    fault: { reason: "illegal", detail: `expected "void", found ${quoted(received.right)}` },
  };
};

/** The proxy: to the referee, a client is a player like any other. */
const remotePlayer = (connection: Connection, ms: number): Controller => {
  const late: Answer = { fault: { reason: "timeout", detail: `no answer in ${ms} ms` } };
  return {
    ask: (seen: Observation) =>
      firstValueFrom(
        defer(() => connection.send(callOf(seen))).pipe(
          concatMap(connection.receive),
          map((received) => answerOf(seen, received)),
          timeout({ first: ms, with: () => of(late) }),
        ),
      ),
    close: connection.close,
  };
};

/** Signs players up, and plays one game from the state. It reports why any is removed. */
export const hostGame = async (
  simulation: Simulation,
  state: RefereeState,
  streams: Observable<Duplex>,
  timing: Timing,
  report: (message: string) => void,
): Promise<Result<Standings>> => {
  const connections = streams.pipe(map((stream) => connectionOver(stream, MAX_ANSWER_BYTES)));
  const clients = await firstValueFrom(signUp(connections, timing.wait));
  const seats = clients.length < MIN_SIGNED_UP ? 0 : Math.min(clients.length, state.plmt.length);
  for (const { connection } of clients.slice(seats)) connection.close();
  // The last to sign up is the youngest, and the youngest moves first.
  const seated = clients.slice(0, seats).toReversed();
  const names = seated.map(({ name }) => name);
  const players = seated.map(({ connection }) => remotePlayer(connection, timing.timeout));
  const scenario = { state: { ...state, plmt: state.plmt.slice(0, seats) } };
  return pipe(
    TE.fromEither(start(simulation, { scenario })),
    TE.flatMap(
      (world) => () =>
        referee(simulation, world, players, (message) => {
          if (message.type === "fault")
            report(`${names[message.seat]} is removed: ${message.detail}`);
        }),
    ),
    TE.map(standingsOf(names)),
  )();
};
