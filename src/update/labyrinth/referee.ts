/** The referee: whom it calls next, what a turn does, and when the game ends. */
import { updateFrom } from "../../model/handlers.js";
import { throughJson } from "../../model/json-data.js";
import { isSame, type Coordinate } from "../../model/labyrinth/board.js";
import { Action, Move } from "../../model/labyrinth/calls.js";
import { objection } from "../../model/labyrinth/legality.js";
import { winnersAt } from "../../model/labyrinth/scoring.js";
import { afterSlide } from "../../model/labyrinth/slides.js";
import {
  firstSeatStillIn,
  isIn,
  MAX_ROUNDS,
  type Ending,
  type Player,
  type World,
} from "../../model/labyrinth/world.js";

const withPlayer = (world: World, change: Partial<Player>): World => ({
  ...world,
  plmt: world.plmt.with(world.seat, { ...world.plmt[world.seat], ...change }),
});

/** Tells the next player from this seat on whether it won. After the last, the game is over. */
const announceToNextPlayer = (
  world: World,
  from: number,
  ending: Ending,
  winners: readonly number[],
): World => {
  const seat = firstSeatStillIn(world, from);
  return seat === null
    ? { ...world, phase: { type: "over", ending, winners } }
    : { ...world, seat, phase: { type: "announcing", ending, winners } };
};

const endGame = (world: World, ending: Ending): World =>
  announceToNextPlayer(world, 0, ending, winnersAt(world, ending));

const startRound = (world: World, round: number): World => {
  const seat = firstSeatStillIn(world, 0);
  return seat === null
    ? endGame(world, "deserted")
    : { ...world, round, seat, phase: { type: "choosing" } };
};

/** Calls `setup` on the first player from this seat onwards. After the last, play begins. */
export const setUpNextPlayer = (world: World, from: number): World => {
  const seat = firstSeatStillIn(world, from);
  return seat === null ? startRound(world, 1) : { ...world, seat };
};

const endRound = (world: World): World => {
  const survivors = world.plmt.filter(isIn);
  if (survivors.length === 0) return endGame(world, "deserted");
  if (survivors.every((player) => player.passed)) return endGame(world, "passes");
  return world.round === MAX_ROUNDS ? endGame(world, "rounds") : startRound(world, world.round + 1);
};

const endTurn = (world: World): World => {
  const seat = firstSeatStillIn(world, world.seat + 1);
  return seat === null ? endRound(world) : { ...world, seat, phase: { type: "choosing" } };
};

/** The player gets the next goal. No goal, or a last one that is its home, sends it home. */
const collectTreasure = (world: World): World => {
  const { home, treasures } = world.plmt[world.seat];
  const [goto = home, ...goals]: readonly Coordinate[] = world.goals ?? [];
  const homeward = goals.length === 0 && isSame(goto, home);
  return {
    ...withPlayer(world, { treasures: treasures + 1, goto, homeward }),
    ...(world.goals && { goals }),
    phase: { type: "redirecting" },
  };
};

/** Only a walk that ends on the player's own target counts. */
const move = (world: World, [index, direction, degree, to]: Move): World => {
  const slid = { ...world, ...afterSlide(world, [index, direction], degree) };
  const walked = withPlayer(slid, { current: to, passed: false });
  const { goto, homeward } = world.plmt[world.seat];
  if (!isSame(to, goto)) return endTurn(walked);
  return homeward ? endGame(walked, "home") : collectTreasure(walked);
};

const playTurn = (world: World, action: Action): World => {
  if (!isIn(world.plmt[world.seat])) return endTurn(world);
  if (action === "PASS") return endTurn(withPlayer(world, { passed: true }));
  return Move.is(action) && objection(world, action) === null
    ? move(world, action)
    : endTurn(withPlayer(world, { fault: "illegal" }));
};

/** Moves on once a call is answered or its player removed. A turn's answer waits for the tick. */
const settleCall = (world: World, action: Action): World => {
  const { phase, seat } = world;
  switch (phase.type) {
    case "opening":
      return setUpNextPlayer(world, seat + 1);
    case "redirecting":
      return endTurn(world);
    case "announcing":
      return announceToNextPlayer(world, seat + 1, phase.ending, phase.winners);
    default:
      return { ...world, phase: { type: "chosen", action: throughJson(action) } };
  }
};

const owesAnswer = ({ phase, seat: called }: World, seat: number): boolean =>
  seat === called && phase.type !== "chosen" && phase.type !== "over";

export const update = updateFrom<World, Action>({
  tick: (world) => (world.phase.type === "chosen" ? playTurn(world, world.phase.action) : world),
  seats: {
    Action,
    owes: owesAnswer,
    act: (world, _, action) => settleCall(world, action),
    fault: (world, _, reason) => settleCall(withPlayer(world, { fault: reason }), null),
  },
});
