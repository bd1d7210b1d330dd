import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labyrinth } from "../../../src/labyrinth.js";
import { isFixed } from "../../../src/model/labyrinth/board.js";
import { start } from "../../../src/model/simulation.js";
import { stateOf, TWO } from "../../model/labyrinth/states.js";
import { accepted, refusal } from "../../results.js";

const fresh = (scenario, seed) => accepted(start(labyrinth, { scenario, seed }));
const distinct = (items) => new Set(items.map((item) => JSON.stringify(item))).size;

describe("a fresh board", () => {
  it("keeps the course's constraints", () =>
    fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), (seed, players) => {
        const { board, spare, plmt, goals } = fresh({ players, goals: 3 }, seed);
        const pairs = [...board.treasures.flat(), [spare["1-image"], spare["2-image"]]];
        expect(distinct(pairs.map((pair) => pair.toSorted()))).toBe(50);
        for (const key of ["home", "goto", "color"])
          expect(distinct(plmt.map((player) => player[key]))).toBe(players);
        for (const { current, home, goto } of plmt) {
          expect([current, isFixed(home), isFixed(goto)]).toEqual([home, true, true]);
          expect(goto).not.toEqual(home);
        }
        expect(goals.map(isFixed)).toEqual([true, true, true]);
      }),
      { numRuns: 30 },
    ));

  it("follows the seed and the size", () => {
    expect(fresh({}, 1).board).not.toEqual(fresh({}, 2).board);
    const { connectors } = fresh({ rows: 71, columns: 4 }, 1).board;
    expect([connectors.length, connectors[0].length]).toEqual([71, 4]);
  });

  it.each(Object.keys(labyrinth.presets))("starts from the preset %s", (name) => {
    expect(labyrinth.asks(fresh(name, 1))).toHaveLength(1);
  });

  it("is refused if there are too few homes", () => {
    expect(refusal(start(labyrinth, { scenario: { rows: 3, columns: 5, players: 3 } }))).toBe(
      "players: 3 do not fit: a board of 3 by 5 has 2 fixed tiles for homes",
    );
  });
});

describe("a given state", () => {
  it("is refused if a place is off its board", () => {
    const state = stateOf(TWO, { goals: [[0, 5]] });
    expect(refusal(start(labyrinth, { scenario: { state } }))).toBe(
      "state: goals[0]: row 0, column 5 is off the board, which has 5 rows and 5 columns",
    );
  });

  it("can be opened from a saved file", () => {
    const { parse } = labyrinth.fields.state.file;
    expect(accepted(parse(JSON.stringify(stateOf(TWO))))).toEqual(stateOf(TWO));
    expect(refusal(parse("{}"))).toMatch(/^board: expected/);
  });
});
