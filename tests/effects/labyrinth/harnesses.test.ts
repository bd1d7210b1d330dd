import { describe, expect, it } from "vitest";
import { xbad, xboard, xchoice, xgames, xstate } from "../../../src/effects/labyrinth/harnesses.js";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { boardOf, OPEN, publicOf, stateOf, THREE, TWO } from "../../model/labyrinth/states.js";
import { accepted, refusal } from "../../results.js";

const input = (...values) => values.map((value) => JSON.stringify(value)).join("\n");

const board = boardOf("───", "│││", "│││");
const state = publicOf(
  stateOf([{ home: [0, 1], goal: [1, 1] }], { board, spare: "┐", last: [0, "LEFT"] }),
);

describe("the harnesses", () => {
  it("xboard lists what can be reached in row-major order", () => {
    expect(accepted(xboard(input(board, at(2, 1))))).toEqual([at(1, 1), at(2, 1)]);
  });

  it("xstate includes the player's own tile, and lets the slide undo the last", () => {
    expect(accepted(xstate(input(state, 0, "RIGHT", 0)))).toEqual([at(0, 1), at(0, 2)]);
  });

  it("xchoice does not", () => {
    expect(accepted(xchoice(input("Riemann", state, at(2, 2))))).toEqual([0, "LEFT", 0, at(2, 2)]);
    expect(accepted(xchoice(input("Euclid", state, at(2, 0))))[1]).not.toBe("RIGHT");
  });

  it("xgames takes a game of nobody, and states that break the course's constraints", async () => {
    expect(accepted(await xgames(input([], stateOf([])), labyrinth))).toEqual([]);
    const odd = stateOf(Array(2).fill({ home: [0, 0], goal: [0, 0] }), { last: [7, "UP"] });
    const plmt = odd.plmt.map((player) => ({ ...player, color: "A|0|FF" }));
    const specs = [
      ["a", "Euclid"],
      ["b", "Euclid"],
    ];
    expect(accepted(await xgames(input(specs, { ...odd, plmt }), labyrinth))).toHaveLength(1);
  });

  it.each([
    [["setUp"], [["b"], ["a"]]],
    [["takeTurn"], [["b"], ["a"]]],
    [["win"], [[], ["a"]]],
    [
      ["setUp", 2],
      [["b"], ["a"]],
    ],
    [
      ["setUp", 3],
      [["a"], []],
    ],
    [
      ["takeTurn", 2],
      [["b"], ["a"]],
    ],
    [
      ["takeTurn", 300],
      [["a"], []],
    ],
    [
      ["win", 1],
      [[], ["a"]],
    ],
    [
      ["win", 2],
      [["a"], []],
    ],
  ])("xbad and xbad2 play a first player that fails in %j", async (flaw, expected) => {
    const specs = [
      ["a", "Euclid", ...flaw],
      ["b", "Riemann"],
    ];
    expect(accepted(await xbad(input(specs, stateOf(TWO)), labyrinth))).toEqual(expected);
  });

  it("sort names by code point", async () => {
    const specs = ["a", "Z", "9"].map((name) => [name, "Euclid", "setUp"]);
    expect(accepted(await xbad(input(specs, stateOf(THREE)), labyrinth))).toEqual([
      [],
      ["9", "Z", "a"],
    ]);
  });
});

describe("input", () => {
  it("needs nothing between values where the grammar allows, and may have anything blank", () => {
    const expected = xstate(input(state, 0, "RIGHT", 90));
    expect(xstate(`${JSON.stringify(state)}0"RIGHT"90`)).toEqual(expected);
    expect(xstate(`\r\n${JSON.stringify(state, null, "\t")} 0\r\n"\\u0052IGHT"  9e1\r\n`)).toEqual(
      expected,
    );
    expect(accepted(expected)).toHaveLength(5);
  });

  const wide = { connectors: [Array(501).fill("│")], treasures: [] };
  it.each([
    ["", "expected 2 JSON values (Board and Coordinate), found 0"],
    [input(board), "expected 2 JSON values (Board and Coordinate), found 1"],
    [input(board, at(0, 0), 1), "expected 2 JSON values (Board and Coordinate), found more"],
    [
      `${input(board)}\n  {"row#": 0,}`,
      "Coordinate: line 2, column 14: not JSON: a trailing comma before }",
    ],
    [
      `${input(board)} "open`,
      /^Coordinate: line 1, column \d+: not JSON: expected a closing quote/,
    ],
    ["[".repeat(1e6), "Board: line 1: nested more than 64 deep, which is the limit"],
    [
      input(board, { row: 0, "column#": 0 }),
      'Coordinate: unknown field "row"; did you mean "row#"?',
    ],
    [input(board, at(-1, 0)), "Coordinate: row#: expected a whole number of 0 or more, found -1"],
    [
      input(board, at(3, 0)),
      "Coordinate: row 3, column 0 is off the board, which has 3 rows and 3 columns",
    ],
    [input(boardOf("│x"), at(0, 0)), /^Board: connectors\[0\]\[1\]: expected "│", .* found "x"$/],
    [input(boardOf("││", "│"), at(0, 0)), /^Board: connectors: expected rows of one length/],
    [
      input({ ...board, treasures: OPEN.treasures }, at(0, 0)),
      /^Board: expected connectors and treasures of one size/,
    ],
    [input(wide, at(0, 0)), /^Board: connectors\[0\]: expected a list with a length from 1 to 500/],
  ])("that is wrong is refused by value and field (%#)", (text, message) => {
    expect(refusal(xboard(text))).toMatch(message);
  });

  it("that is wrong for a slide or a game is refused too", async () => {
    expect(refusal(xstate(input(state, 1, "UP", 0)))).toMatch(/^Index: column 1 does not slide/);
    const game = async (specs) => refusal(await xgames(input(specs, stateOf(TWO)), labyrinth));
    expect(await game([["a", "Euclid"]])).toBe(
      "PlayerSpec: names 1 player, but the RefereeState's plmt has 2",
    );
    expect(await game([["a b", "Euclid"]])).toMatch(
      /^PlayerSpec: \[0\]\[0\]: expected a name of 1 to 20/,
    );
    expect(await game([["a", "euclid"]])).toMatch(/expected "Riemann" or "Euclid", found "euclid"/);
  });
});
