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
import { lineOver, type Heard, type Line } from "./line.js";
import { referee } from "./referee.js";
import { signUp } from "./signup.js";

/** In milliseconds: a player's time for each call, and the length of each sign-up period. */
export interface Timing {
  readonly timeout: number;
  readonly wait: number;
}

/** The seat loop judges a turn's answer. The other calls have only one. */
const answerOf = ({ call }: Observation, heard: Heard): Answer => {
  if (E.isLeft(heard)) return { fault: heard.left };
  if (call === "take-turn" || heard.right === "void") return { action: heard.right };
  return { fault: { reason: "illegal", detail: `expected "void", found ${quoted(heard.right)}` } };
};

/** The proxy: to the referee, a client is a player like any other. */
const remotePlayer = (line: Line, ms: number): Controller => {
  const late: Answer = { fault: { reason: "timeout", detail: `no answer in ${ms} ms` } };
  return {
    ask: (seen: Observation) =>
      firstValueFrom(
        defer(() => line.send(callOf(seen))).pipe(
          concatMap(line.receive),
          map((heard) => answerOf(seen, heard)),
          timeout({ first: ms, with: () => of(late) }),
        ),
      ),
    close: line.close,
  };
};

/** Signs players up, and plays one game from the state. `tell` hears why any is removed. */
export const host = async (
  simulation: Simulation,
  state: RefereeState,
  connections: Observable<Duplex>,
  timing: Timing,
  tell: (news: string) => void,
): Promise<Result<Standings>> => {
  const lines = connections.pipe(map((stream) => lineOver(stream, MAX_ANSWER_BYTES)));
  const guests = await firstValueFrom(signUp(lines, timing.wait));
  const seats = guests.length < MIN_SIGNED_UP ? 0 : Math.min(guests.length, state.plmt.length);
  for (const { line } of guests.slice(seats)) line.close();
  // The last to sign up is the youngest, and the youngest moves first.
  const seated = guests.slice(0, seats).toReversed();
  const names = seated.map(({ name }) => name);
  const players = seated.map(({ line }) => remotePlayer(line, timing.timeout));
  const scenario = { state: { ...state, plmt: state.plmt.slice(0, seats) } };
  return pipe(
    TE.fromEither(start(simulation, { scenario })),
    TE.flatMap(
      (world) => () =>
        referee(simulation, world, players, (message) => {
          if (message.type === "fault")
            tell(`${names[message.seat]} is removed: ${message.detail}`);
        }),
    ),
    TE.map(standingsOf(names)),
  )();
};
