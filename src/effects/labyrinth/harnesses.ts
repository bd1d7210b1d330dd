/** The course's harnesses that need no network. Each takes the text of its standard input. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as TE from "fp-ts/lib/TaskEither.js";
import * as c from "../../model/codec.js";
import { Board, Coordinate, sizeOf } from "../../model/labyrinth/board.js";
import type { Choice } from "../../model/labyrinth/calls.js";
import { parseValues } from "../../model/labyrinth/input.js";
import { reachable } from "../../model/labyrinth/maze.js";
import {
  afterSlide,
  canSlide,
  Direction,
  lineName,
  type Slide,
} from "../../model/labyrinth/slides.js";
import { GoodSpec, Spec, StrategyName } from "../../model/labyrinth/specs.js";
import { AnyState, checkPlace, checkPlaces, RefereeState } from "../../model/labyrinth/state.js";
import { Degree } from "../../model/labyrinth/tiles.js";
import type { Finished } from "../../model/labyrinth/world.js";
import { refuse, within, type Problem, type Result } from "../../model/problem.js";
import { opening, type Opening, type Simulation } from "../../model/simulation.js";
import { counted } from "../../model/words.js";
import { euclid, riemann } from "../../update/labyrinth/strategies.js";
import type { Listener } from "../seats/headless.js";
import { playerOf } from "./players.js";
import { referee } from "./referee.js";

export const xboard = (text: string): Result<readonly Coordinate[]> =>
  pipe(
    parseValues(text, { Board, Coordinate }),
    E.tap((input) => within("Coordinate")(checkPlace(input.Board, input.Coordinate))),
    E.map((input) => reachable(input.Board, input.Coordinate)),
  );

/** The course's tests show that this harness lets a slide undo the last one. */
export const xstate = (text: string): Result<readonly Coordinate[]> =>
  pipe(
    parseValues(text, { State: AnyState, Index: c.integer(0), Direction, Degree }),
    E.tap((input) => within("State")(checkPlaces(input.State))),
    E.flatMap((input) => {
      const slide: Slide = [input.Index, input.Direction];
      if (!canSlide(sizeOf(input.State.board), slide))
        return refuse(
          `Index: ${lineName(slide)} does not slide; expected an even one on the board`,
        );
      const { board, plmt } = afterSlide(input.State, slide, input.Degree);
      return E.right(reachable(board, plmt[0].current));
    }),
  );

const STRATEGIES = { Riemann: riemann, Euclid: euclid } as const;

export const xchoice = (text: string): Result<Choice> =>
  pipe(
    parseValues(text, { Strategy: StrategyName, State: AnyState, Coordinate }),
    E.tap((input) => within("State")(checkPlaces(input.State))),
    E.tap((input) => within("Coordinate")(checkPlace(input.State.board, input.Coordinate))),
    E.map((input) => STRATEGIES[input.Strategy](input.State, input.Coordinate)),
  );

/** A game as a harness is given it: who plays, and from where. */
interface Match extends Opening {
  readonly specs: readonly Spec[];
}

export const parseMatch = (
  simulation: Simulation,
  text: string,
  spec: c.Decoder<Spec> = GoodSpec,
): Result<Match> =>
  pipe(
    parseValues(text, { PlayerSpec: c.list(spec), RefereeState }),
    E.tap((input) => within("RefereeState")(checkPlaces(input.RefereeState))),
    E.flatMap(({ PlayerSpec: specs, RefereeState: state }) =>
      specs.length === state.plmt.length
        ? E.map((opened: Opening) => ({ ...opened, specs }))(
            opening(simulation, { scenario: { state } }),
          )
        : refuse(
            `PlayerSpec: names ${counted(specs.length, "player")}, but the RefereeState's plmt has ${state.plmt.length}`,
          ),
    ),
  );

export type Standings = readonly [winners: readonly string[], removed: readonly string[]];

/** Names are ASCII, so the plain sort is the course's: by code point. */
export const standingsOf =
  (names: readonly string[]) =>
  ({ winners, removed }: Finished): Standings => {
    const named = (seats: readonly number[]): string[] => seats.map((seat) => names[seat]).sort();
    return [named(winners), named(removed)];
  };

export const refereeMatch = (
  simulation: Simulation,
  { world, specs }: Match,
  listen?: Listener<unknown>,
): TE.TaskEither<Problem, Standings> =>
  pipe(
    () => referee(simulation, world, specs.map(playerOf), listen),
    TE.map(standingsOf(specs.map(([name]) => name))),
  );

export const xgames = (text: string, simulation: Simulation): Promise<Result<readonly string[]>> =>
  pipe(
    TE.fromEither(parseMatch(simulation, text)),
    TE.flatMap((match) => refereeMatch(simulation, match)),
    TE.map(([winners]) => winners),
  )();

/** This is xbad2 as well, whose input only adds one more way to misbehave. */
export const xbad = (text: string, simulation: Simulation): Promise<Result<Standings>> =>
  pipe(
    TE.fromEither(parseMatch(simulation, text, Spec)),
    TE.flatMap((match) => refereeMatch(simulation, match)),
  )();
