/** A file that holds a state: one that the observer saved, or one of the course's test inputs. */
import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import * as c from "../codec.js";
import { refuse, type Result } from "../problem.js";
import { parseSequence } from "./input.js";
import { checkPlaces, RefereeState, State } from "./state.js";

/** No harness reads more values than this. */
const MOST_VALUES = 4;

const hasBoard = (value: unknown): boolean => c.isObject(value) && "board" in value;

const hasGoto = (player: unknown): boolean => c.isObject(player) && "goto" in player;

/** One `goto` makes it a RefereeState, so that a player who lacks one is refused. */
const isPublic = (value: unknown): boolean =>
  c.isObject(value) &&
  !("goals" in value) &&
  Array.isArray(value.plmt) &&
  value.plmt.length > 0 &&
  !value.plmt.some(hasGoto);

/** A State tells no goals, so each player's home stands in for its goal. */
const withHomesAsGoals = (state: State): RefereeState => ({
  ...state,
  plmt: state.plmt.map((player) => ({ ...player, goto: player.home })),
});

const decodeState = (value: unknown): Result<RefereeState> =>
  isPublic(value) ? E.map(withHomesAsGoals)(c.decode(State, value)) : c.decode(RefereeState, value);

/** The state in a file, which may stand among the other values of a harness's input. */
export const parseStateFile = (text: string): Result<RefereeState> =>
  pipe(
    parseSequence(text, MOST_VALUES),
    E.flatMap((values) => {
      const states = values.length === 1 ? values : values.filter(hasBoard);
      return states.length === 1
        ? decodeState(states[0])
        : refuse(`expected one State or RefereeState, found ${states.length}`);
    }),
    E.flatMap(checkPlaces),
  );
