import * as E from "fp-ts/lib/Either.js";
import { asyncScheduler, catchError, concatMap, defer, EMPTY, observeOn, Subject } from "rxjs";
import { throughJson } from "../../model/json-data.js";
import type { RefereeState } from "../../model/labyrinth/state.js";
import { refereeState, type Finished, type World } from "../../model/labyrinth/world.js";
import { refuseField, type Result } from "../../model/problem.js";
import { opening, type Simulation, type StartOptions } from "../../model/simulation.js";
import { defaultSeating } from "../../model/seating.js";
import { counted } from "../../model/words.js";
import { openTable } from "../seats/table.js";
import type { Controller } from "../seats/controller.js";
import { referee } from "./referee.js";

/** Either method may return a promise, and the observer's next call then waits for it. */
export interface Observer {
  /** The first state, and then the state after each turn. */
  receive(state: RefereeState): unknown;
  gameOver(): unknown;
}

export interface GameOptions extends StartOptions {
  /** By seat. The default built-in takes the seats that are left. */
  readonly players?: readonly Controller[];
  readonly observer?: Observer;
}

/** Calls made one at a time and in order, off the game's own stack. One that fails is skipped. */
const callQueue = (): Subject<() => unknown> => {
  const calls = new Subject<() => unknown>();
  calls
    .pipe(
      observeOn(asyncScheduler),
      concatMap((call) => defer(async () => call()).pipe(catchError(() => EMPTY))),
    )
    .subscribe();
  return calls;
};

/** The game never waits for its observer, which gets copies and so cannot change it either. */
export const observedGame = async (
  simulation: Simulation<World>,
  { players = [], observer, ...options }: GameOptions,
): Promise<Result<Finished>> => {
  const opened = opening(simulation, options);
  if (E.isLeft(opened)) return opened;
  const { world } = opened.right;
  if (players.length > world.plmt.length)
    return refuseField(
      "players",
      `${players.length} given for ${counted(world.plmt.length, "seat")}`,
    );
  const defaults = openTable(
    simulation.seats,
    defaultSeating(simulation.seats, world),
    opened.right.seed,
  );
  const seated = [...defaults].map(([seat, builtIn]) => players[seat] ?? builtIn);
  if (observer === undefined) return referee(simulation, world, seated);

  const calls = callQueue();
  const show = (shown: World): void =>
    calls.next(() => observer.receive(throughJson(refereeState(shown))));
  show(world);
  const finished = await referee(simulation, world, seated, (message, after) => {
    if (message.type === "tick") show(after);
  });
  calls.next(() => observer.gameOver());
  calls.complete();
  return finished;
};
