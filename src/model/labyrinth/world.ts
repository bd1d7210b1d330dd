import * as E from "fp-ts/lib/Either.js";
import * as c from "../codec.js";
import { FaultReason } from "../message.js";
import { Action, type Observation } from "./calls.js";
import {
  checkPlaces,
  LAYOUT,
  MAX_PLAYERS,
  QUEUE,
  REFEREE_PLAYER,
  type RefereeState,
  type State,
} from "./state.js";

export const MAX_ROUNDS = 1000;

/** Its `goto` is its present target: a goal, or its home once it is `homeward`. */
const Player = c.struct({
  ...REFEREE_PLAYER,
  treasures: c.integer(0),
  homeward: c.boolean,
  /** Whether it passed on its latest turn. */
  passed: c.boolean,
  /** Why it was removed, if it was. */
  fault: c.nullable(FaultReason),
});
export type Player = c.TypeOf<typeof Player>;

const Seats = c.list(c.integer(0), 0, MAX_PLAYERS);

const Ending = c.choice("home", "passes", "rounds", "deserted");
export type Ending = c.TypeOf<typeof Ending>;

/** What the referee is waiting for, from the player in the World's `seat`. */
const Phase = c.union(
  // Its answer to the first `setup`, to `take-turn`, or to the `setup` that follows a treasure.
  c.struct({ type: c.choice("opening", "choosing", "redirecting") }),
  // The tick that plays its answer.
  c.struct({ type: c.choice("chosen"), action: Action }),
  // Its answer to `win`, or nothing more. The winners were settled before any was told.
  c.struct({ type: c.choice("announcing", "over"), ending: Ending, winners: Seats }),
);

const Parts = c.struct(
  {
    ...LAYOUT,
    /** By seat. Removed players keep their entries, so that seats never change. */
    plmt: c.list(Player, 0, MAX_PLAYERS),
    seat: c.integer(0),
    round: c.integer(1, MAX_ROUNDS),
    phase: Phase,
  },
  QUEUE,
);

export const World = c.refined(
  Parts,
  "a World whose places are on its board and whose seat has a player",
  (world) =>
    E.isRight(checkPlaces(world)) &&
    (world.phase.type === "over" || world.seat < world.plmt.length),
);
export type World = c.TypeOf<typeof World>;

/** The winners and the removed players, by seat. */
export const Finished = c.struct({ result: c.choice("finished"), winners: Seats, removed: Seats });
export type Finished = c.TypeOf<typeof Finished>;

export const isIn = (player: Player): boolean => player.fault === null;

export const seatsWhere = (
  world: World,
  holds: (player: Player, seat: number) => boolean,
): readonly number[] => [...world.plmt.keys()].filter((seat) => holds(world.plmt[seat], seat));

/** The first seat from this one on whose player is still in, or null if there is none. */
export const firstSeatStillIn = (world: World, from: number): number | null => {
  const found = world.plmt.findIndex((player, seat) => seat >= from && isIn(player));
  return found < 0 ? null : found;
};

/** The seat whose turn it is or comes next, or null once play has ended. */
export const seatToMove = (world: World): number | null => {
  if ("ending" in world.phase) return null;
  const from = world.phase.type === "redirecting" ? world.seat + 1 : world.seat;
  return (
    firstSeatStillIn(world, world.phase.type === "opening" ? 0 : from) ?? firstSeatStillIn(world, 0)
  );
};

/** The players that are still in, in turn order from this seat. */
const playersInTurnOrder = ({ plmt }: World, first: number): readonly Player[] =>
  [...plmt.slice(first), ...plmt.slice(0, first)].filter(isIn);

const publicState = (world: World): State => ({
  board: world.board,
  spare: world.spare,
  plmt: playersInTurnOrder(world, world.seat).map(({ current, home, color }) => ({
    current,
    home,
    color,
  })),
  last: world.last,
});

/** The World in the course's format, which has no place for treasure counts or the round. */
export const refereeState = (world: World): RefereeState => ({
  board: world.board,
  spare: world.spare,
  plmt: playersInTurnOrder(world, seatToMove(world) ?? world.seat).map(
    ({ current, home, goto, color }) => ({
      current,
      home,
      goto,
      color,
    }),
  ),
  last: world.last,
  ...(world.goals && { goals: world.goals }),
});

/** The call that this seat has yet to answer, if there is one. */
export const observe = (world: World, seat: number): Observation | null => {
  const { phase } = world;
  if (seat !== world.seat || phase.type === "over") return null;
  const target = world.plmt[seat].goto;
  switch (phase.type) {
    case "opening":
      return { call: "setup", state: publicState(world), target };
    case "choosing":
      return { call: "take-turn", state: publicState(world), target };
    case "redirecting":
      return { call: "setup", state: null, target };
    case "announcing":
      return { call: "win", won: phase.winners.includes(seat) };
    case "chosen":
      return null;
  }
};
