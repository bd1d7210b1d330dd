import fc from "fast-check";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { GEMS } from "../../../src/model/labyrinth/gems.js";
import { Direction } from "../../../src/model/labyrinth/slides.js";
import { COLOURS } from "../../../src/model/labyrinth/state.js";
import { CONNECTORS } from "../../../src/model/labyrinth/tiles.js";
import { TICK } from "../../../src/model/message.js";
import { start } from "../../../src/model/simulation.js";
import { accepted } from "../../results.js";

/** A board drawn as one string for each row. */
export const boardOf = (...rows) => ({
  connectors: rows.map((row) => row.split("")),
  treasures: rows.map((row, r) => row.split("").map((_, c) => [GEMS[r], GEMS[50 + c]])),
});

export const drawn = (board) => board.connectors.map((row) => row.join(""));

/** Every tile is joined to its neighbours, so any walk is legal. */
export const OPEN = boardOf(...Array(5).fill("┼┼┼┼┼"));

/** Places are written [row, column]. An avatar starts at home unless it is told otherwise. */
export const stateOf = (players, { board = OPEN, spare = "┼", last = null, goals } = {}) => ({
  board,
  spare: { tilekey: spare, "1-image": "ruby", "2-image": "zircon" },
  plmt: players.map(({ home, goal, current = home }, seat) => ({
    current: at(...current),
    home: at(...home),
    goto: at(...goal),
    color: COLOURS[seat],
  })),
  last,
  ...(goals && { goals: goals.map((goal) => at(...goal)) }),
});

export const publicOf = (state) => ({
  ...state,
  plmt: state.plmt.map(({ current, home, color }) => ({ current, home, color })),
});

export const TWO = [
  { home: [1, 1], goal: [3, 3] },
  { home: [1, 3], goal: [3, 1] },
];
export const THREE = [...TWO, { home: [3, 1], goal: [1, 1] }];

export const worldOf = (state) => accepted(start(labyrinth, { scenario: { state } }));

export const answer = (world, action) =>
  labyrinth.update(world, { type: "act", seat: world.seat, action });

export const fail = (world) =>
  labyrinth.update(world, { type: "fault", seat: world.seat, reason: "crash" });

/** Answers every `setup` and `win` that is due. */
export const settled = (world) => {
  const [ask] = labyrinth.asks(world);
  return ask && ask.observation.call !== "take-turn" ? settled(answer(world, "void")) : world;
};

export const begun = (players, more) => settled(worldOf(stateOf(players, more)));

/** One turn, without the calls that follow it. */
export const turn = (world, action) => labyrinth.update(answer(world, action), TICK);

export const after = (world, ...actions) =>
  actions.reduce((before, action) => settled(turn(before, action)), world);

/** A move whose slide, of the bottom row of the open board, disturbs nobody. */
export const walk = (row, column) => [4, "LEFT", 0, at(row, column)];

/** States of any shape, with everything anywhere. */
export const states = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 6 }))
  .chain(([rows, columns]) => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const connector = fc.constantFrom(...CONNECTORS);
    const place = fc.tuple(fc.nat(rows - 1), fc.nat(columns - 1));
    const lines = exactly(exactly(connector, columns), rows);
    return fc.tuple(
      fc.array(fc.record({ home: place, goal: place, current: place }), {
        minLength: 1,
        maxLength: 3,
      }),
      fc.record({
        board: lines.map((grid) => boardOf(...grid.map((line) => line.join("")))),
        spare: connector,
        last: fc.option(fc.tuple(fc.nat(6), fc.constantFrom(...Direction.shape.values))),
      }),
    );
  })
  .map(([players, more]) => stateOf(players, more));
