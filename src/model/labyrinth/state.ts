/** The course's states, in the course's JSON. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { refuseField, type Result } from "../problem.js";
import { counted } from "../words.js";
import { Board, Coordinate, isOn, placeName, sizeOf } from "./board.js";
import { Slide } from "./slides.js";
import { Tile } from "./tiles.js";

export const MAX_PLAYERS = 100;
const MAX_GOALS = 10_000;

/** In the order that a fresh game deals them. */
export const COLOURS = "blue red green yellow purple orange pink white black".split(" ");

/** The course's pattern for a digit admits `|` too, so ours does. */
const Color = c.refined(
  c.string,
  'six upper-case hex digits or a colour\'s name, such as "A0F31C" or "red"',
  (text) => COLOURS.includes(text) || /^[A-F|\d]{6}$/.test(text),
);

const PUBLIC_PLAYER = { current: Coordinate, home: Coordinate, color: Color };
export const REFEREE_PLAYER = { ...PUBLIC_PLAYER, goto: Coordinate };
export const LAYOUT = { board: Board, spare: Tile, last: c.nullable(Slide) };
export const QUEUE = { goals: c.list(Coordinate, 0, MAX_GOALS) };

/** What every player may know. The one whose turn it is comes first in `plmt`. */
export const State = c.struct({ ...LAYOUT, plmt: c.list(c.struct(PUBLIC_PLAYER), 1, MAX_PLAYERS) });
export type State = c.TypeOf<typeof State>;

/** A State with the secrets: each player's goal, and the queue of goals still to be handed out. */
export const RefereeState = c.struct(
  { ...LAYOUT, plmt: c.list(c.struct(REFEREE_PLAYER), 0, MAX_PLAYERS) },
  QUEUE,
);
export type RefereeState = c.TypeOf<typeof RefereeState>;

/** A State or a RefereeState, for a reader that has no use for the secrets. */
export const AnyState = c.struct(
  { ...LAYOUT, plmt: c.list(c.struct(PUBLIC_PLAYER, { goto: Coordinate }), 1, MAX_PLAYERS) },
  QUEUE,
);

export const checkPlace = (board: Board, place: Coordinate, field = ""): Result<Coordinate> => {
  const size = sizeOf(board);
  if (isOn(size, place)) return E.right(place);
  const extent = `${counted(size.rows, "row")} and ${counted(size.columns, "column")}`;
  return refuseField(field, `${placeName(place)} is off the board, which has ${extent}`);
};

interface Placed {
  readonly board: Board;
  readonly plmt: readonly Partial<Record<"current" | "home" | "goto", Coordinate>>[];
  readonly goals?: readonly Coordinate[];
}

/**
 * Refuses a state with a place off its board. Nothing more is asked of one, since the course's own
 * tests share homes, repeat gems and colours, and put goals on lines that slide.
 */
export const checkPlaces = <S extends Placed>(state: S): Result<S> => {
  const { board, plmt, goals = [] } = state;
  const ofPlayers = plmt.flatMap((player, seat) =>
    (["current", "home", "goto"] as const).flatMap((key) =>
      player[key] ? [checkPlace(board, player[key], `plmt[${seat}].${key}`)] : [],
    ),
  );
  const ofQueue = goals.map((goal, index) => checkPlace(board, goal, `goals[${index}]`));
  return [...ofPlayers, ...ofQueue].find(E.isLeft) ?? E.right(state);
};
