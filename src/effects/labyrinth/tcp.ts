/** xserver and xclients: the remote protocol on real sockets. */
import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import { defer, finalize, fromEvent } from "rxjs";
import * as c from "../../model/codec.js";
import { parseValues } from "../../model/labyrinth/input.js";
import { ClientSpec } from "../../model/labyrinth/specs.js";
import { checkPlaces, MAX_PLAYERS, RefereeState } from "../../model/labyrinth/state.js";
import { within, type Result } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import { systemProblem } from "../cli/failure.js";
import { runClients, type ClientTiming } from "./clients.js";
import type { Standings } from "./harnesses.js";
import { hostGame, type Timing } from "./server.js";

/** With the limit on a value's size, this bounds the memory that sign-up can take. */
const MAX_CONNECTIONS = 256;

interface Address {
  readonly host: string;
  readonly port: number;
}

type Report = (message: string) => void;

const addressText = (address: Address): string => `${address.host}:${address.port}`;

export const xserver = (
  text: string,
  simulation: Simulation,
  options: Address & Timing,
  report: Report,
): Promise<Result<Standings>> => {
  // A client may send its last answer and shut its side at once, and still be written to.
  const server = createServer({ noDelay: true, allowHalfOpen: true });
  server.maxConnections = MAX_CONNECTIONS;
  const listen = async (): Promise<void> => {
    await once(server.listen(options.port, options.host), "listening");
    const bound = server.address();
    const port = typeof bound === "object" && bound !== null ? bound.port : options.port;
    report(`Waiting for players on ${addressText({ host: options.host, port })}`);
  };
  const connections = fromEvent(server, "connection", (socket: Socket) => socket).pipe(
    finalize(() => server.close()),
  );
  return pipe(
    parseValues(text, { RefereeState }),
    E.flatMap((input) => within("RefereeState")(checkPlaces(input.RefereeState))),
    TE.fromEither,
    TE.tap(() => TE.tryCatch(listen, systemProblem(addressText(options)))),
    TE.flatMap((state) => () => hostGame(simulation, state, connections, options, report)),
  )();
};

export const xclients = (
  text: string,
  options: Address & ClientTiming,
  report: Report,
): Promise<Result<void>> => {
  const dial = defer(async () => {
    const socket = connect({ host: options.host, port: options.port, noDelay: true });
    await once(socket, "connect");
    return socket;
  });
  return pipe(
    TE.fromEither(parseValues(text, { PlayerSpec: c.list(ClientSpec, 0, MAX_PLAYERS) })),
    TE.flatMap(({ PlayerSpec }) =>
      TE.tryCatch(
        () => runClients(PlayerSpec, dial, options, report),
        systemProblem(`no server at ${addressText(options)}`),
      ),
    ),
  )();
};
