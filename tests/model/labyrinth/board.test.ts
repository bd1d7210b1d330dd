import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { at, isSame, placesOf, sizeOf } from "../../../src/model/labyrinth/board.js";
import { GEMS } from "../../../src/model/labyrinth/gems.js";
import { afterPush, mazeOf, pushOf, reachable } from "../../../src/model/labyrinth/maze.js";
import { afterSlide, reversed, slidesOf } from "../../../src/model/labyrinth/slides.js";
import { DEGREES, rotated } from "../../../src/model/labyrinth/tiles.js";
import { boardOf, drawn, stateOf, states } from "./states.js";

const pushes = fc
  .tuple(states, fc.nat(), fc.constantFrom(...DEGREES))
  .map(([state, pick, degree]) => {
    const slides = slidesOf(sizeOf(state.board));
    return { state, slide: slides[pick % slides.length], degree };
  });

describe("tiles", () => {
  it.each(["│─│─", "┐┌└┘", "┬├┴┤", "┼┼┼┼"])("turn counter-clockwise: %s", (turns) => {
    expect(DEGREES.map((degree) => rotated(turns[0], degree)).join("")).toBe(turns);
    expect(rotated(turns[3], 90)).toBe(turns[0]);
  });

  it("have 102 gems to choose from", () => expect(new Set(GEMS).size).toBe(102));
});

describe("a slide", () => {
  const board = boardOf("┌┬┐", "├┼┤", "└┴┘");
  const riders = [
    { home: [0, 0], goal: [0, 2] },
    { home: [0, 2], goal: [1, 1] },
    { home: [2, 0], goal: [1, 1] },
  ];
  const state = stateOf(riders, { board, spare: "│" });

  it.each([
    ["LEFT", ["┬┐─", "├┼┤", "└┴┘"], "┌", [at(0, 2), at(0, 1), at(2, 0)]],
    ["RIGHT", ["─┌┬", "├┼┤", "└┴┘"], "┐", [at(0, 1), at(0, 0), at(2, 0)]],
    ["UP", ["├┬┐", "└┼┤", "─┴┘"], "┌", [at(2, 0), at(0, 2), at(1, 0)]],
    ["DOWN", ["─┬┐", "┌┼┤", "├┴┘"], "└", [at(1, 0), at(0, 2), at(0, 0)]],
  ])("%s moves the line and its avatars, and swaps the spare", (direction, rows, spare, places) => {
    const slid = afterSlide(state, [0, direction], 90);
    expect(drawn(slid.board)).toEqual(rows);
    expect(slid.spare.tilekey).toBe(spare);
    expect(slid.plmt.map((player) => player.current)).toEqual(places);
  });

  it("takes the gems along, and leaves homes and goals where they are", () => {
    const slid = afterSlide(state, [0, "LEFT"], 0);
    expect(slid.board.treasures[0]).toEqual([...board.treasures[0].slice(1), ["ruby", "zircon"]]);
    expect([slid.spare["1-image"], slid.spare["2-image"]]).toEqual(board.treasures[0][0]);
    expect(slid.plmt[0]).toMatchObject({ home: at(0, 0), goto: at(0, 2) });
  });

  it("is of an even line, so the last line of an even board stays", () => {
    expect(slidesOf({ rows: 2, columns: 4 }).join(" ")).toBe(
      "0,LEFT 0,RIGHT 0,UP 0,DOWN 2,UP 2,DOWN",
    );
  });

  it("and its reverse restore the board, the spare and the avatars", () =>
    fc.assert(
      fc.property(pushes, ({ state, slide }) => {
        const back = afterSlide(afterSlide(state, slide, 0), reversed(slide), 0);
        expect({ ...back, last: state.last }).toEqual(state);
      }),
    ));

  it("does to the flat maze what it does to the board", () =>
    fc.assert(
      fc.property(pushes, ({ state, slide, degree }) => {
        const pushed = afterPush(mazeOf(state.board), pushOf(slide, state.spare.tilekey, degree));
        expect(pushed).toEqual(mazeOf(afterSlide(state, slide, degree).board));
      }),
    ));
});

describe("reaching", () => {
  it("needs both tiles open, never wraps round, and includes the start", () => {
    const board = boardOf("─┐─", "─┘│");
    expect(reachable(board, at(1, 0))).toEqual([at(0, 0), at(0, 1), at(1, 0), at(1, 1)]);
    expect(reachable(board, at(0, 2))).toEqual([at(0, 2)]);
  });

  it("agrees with growing a region one neighbour at a time", () =>
    fc.assert(
      fc.property(states, ({ board, plmt: [{ current }] }) => {
        const is = (set, place) => set.includes(board.connectors[place["row#"]][place["column#"]]);
        const leads = (a, b) =>
          (isSame(b, at(a["row#"], a["column#"] + 1)) && is("─└┌┬├┴┼", a) && is("─┐┘┬┴┤┼", b)) ||
          (isSame(b, at(a["row#"] + 1, a["column#"])) && is("│┐┌┬├┤┼", a) && is("│└┘├┴┤┼", b));
        const places = placesOf(sizeOf(board));
        const grown = (region) =>
          places.filter((a) => region.some((b) => isSame(a, b) || leads(a, b) || leads(b, a)));
        expect(reachable(board, current)).toEqual(places.reduce(grown, [current]));
      }),
    ));
});
