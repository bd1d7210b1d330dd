import * as E from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { isFixed, placesOf, type Grid, type Size } from "../../model/labyrinth/board.js";
import { GEMS, type Treasure } from "../../model/labyrinth/gems.js";
import type { Scenario } from "../../model/labyrinth/scenario.js";
import { checkPlaces, COLOURS, type RefereeState } from "../../model/labyrinth/state.js";
import { DEGREES, rotated, type Connector } from "../../model/labyrinth/tiles.js";
import type { World } from "../../model/labyrinth/world.js";
import { refuseField, within, type Result } from "../../model/problem.js";
import { seedRandom, withDice, type Dice } from "../../model/random.js";
import { counted } from "../../model/words.js";
import { setUpNextPlayer } from "./referee.js";

/** The mix of shapes. Crossings are rare, since a board with many is crossed in one walk. */
const SHAPES = (
  [
    ["│", 6],
    ["└", 10],
    ["┬", 8],
    ["┼", 1],
  ] as const
).flatMap(([shape, share]) => Array<Connector>(share).fill(shape));

/** Different pairs of different gems. */
const drawTreasures = (dice: Dice, count: number): readonly Treasure[] => {
  const drawn = new Map<string, Treasure>();
  while (drawn.size < count) {
    const [first, second] = [dice.pick(GEMS), dice.pick(GEMS)];
    if (first < second) drawn.set(`${first} ${second}`, [first, second]);
  }
  return [...drawn.values()];
};

const gridOf = <A>({ rows, columns }: Size, item: (cell: number) => A): Grid<A> =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => item(row * columns + column)),
  );

const deal = (scenario: Scenario, dice: Dice): RefereeState => {
  const { rows, columns, players, goals } = scenario;
  const connector = (): Connector => rotated(dice.pick(SHAPES), dice.pick(DEGREES));
  const [[first, second], ...treasures] = drawTreasures(dice, rows * columns + 1);
  const fixed = dice.shuffle(placesOf(scenario).filter(isFixed));
  // Goals come after the homes in the shuffle, and wrap round to other players' homes if they must.
  const goalOf = (seat: number) =>
    fixed[(seat + Math.min(players, fixed.length - 1)) % fixed.length];
  return {
    board: {
      connectors: gridOf(scenario, connector),
      treasures: gridOf(scenario, (cell) => treasures[cell]),
    },
    spare: { tilekey: connector(), "1-image": first, "2-image": second },
    plmt: fixed
      .slice(0, players)
      .map((home, seat) => ({ current: home, home, goto: goalOf(seat), color: COLOURS[seat] })),
    last: null,
    ...(goals > 0 && { goals: Array.from({ length: goals }, () => dice.pick(fixed)) }),
  };
};

const freshState = (scenario: Scenario, seed: number): Result<RefereeState> => {
  const { rows, columns, players } = scenario;
  const homes = placesOf(scenario).filter(isFixed).length;
  return players > homes
    ? refuseField(
        "players",
        `${players} do not fit: a board of ${rows} by ${columns} has ${counted(homes, "fixed tile")} for homes`,
      )
    : E.right(withDice(seedRandom(seed), (dice) => deal(scenario, dice))[0]);
};

const worldOf = (state: RefereeState): World => {
  const fresh = { treasures: 0, homeward: false, passed: false, fault: null };
  const plmt = state.plmt.map((player) => ({ ...player, ...fresh }));
  return setUpNextPlayer({ ...state, plmt, seat: 0, round: 1, phase: { type: "opening" } }, 0);
};

export const init = (scenario: Scenario, seed: number): Result<World> =>
  pipe(
    scenario.state === null
      ? freshState(scenario, seed)
      : within("state")(checkPlaces(scenario.state)),
    E.map(worldOf),
  );
