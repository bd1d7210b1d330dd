import * as O from "fp-ts/lib/Option.js";
import { describe, expect, it } from "vitest";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { preview } from "../../../src/model/labyrinth/draft.js";
import { begun, boardOf, stateOf, TWO, worldOf } from "../../model/labyrinth/states.js";

const { ui } = labyrinth;
const board = boardOf("───", "│││", "│││");
const world = begun([{ home: [0, 1], goal: [1, 1] }], { board, spare: "┐", last: [2, "UP"] });
const drafted = (...events) =>
  events.reduce(([draft], event) => ui.update(draft, event, world), [ui.init]);

const TURN = { type: "turn" };
const SLIDE = { type: "slide", slide: [0, "RIGHT"] };

describe("a move by keys", () => {
  const [LEFT, RIGHT, UP, DOWN] = ["LEFT", "RIGHT", "UP", "DOWN"].map((direction) => ({
    type: "arrow",
    direction,
  }));
  const CONFIRM = { type: "confirm" };
  const shown = (...events) => preview(world, drafted(...events)[0]);

  it("goes through the lines that slide an arrow's way, and skips the one that would undo", () => {
    expect(shown(LEFT).picked).toEqual([0, "LEFT"]);
    expect(shown(LEFT, LEFT).picked).toEqual([2, "LEFT"]);
    expect(shown(LEFT, LEFT, LEFT).picked).toEqual([0, "LEFT"]);
    expect(shown(DOWN, DOWN).picked).toEqual([0, "DOWN"]);
  });

  it("then walks a cursor over the marked tiles only, and makes the move", () => {
    expect(shown(TURN, RIGHT, CONFIRM, UP, RIGHT, DOWN).cursor).toEqual(at(0, 2));
    expect(drafted(TURN, RIGHT, CONFIRM, LEFT, LEFT, DOWN, CONFIRM)).toEqual([
      ui.init,
      { type: "act", seat: 0, action: [0, "RIGHT", 90, at(1, 0)] },
    ]);
  });

  it("goes back to the slide when the player's own tile is confirmed", () => {
    expect(drafted(CONFIRM)).toEqual([ui.init]);
    expect(shown(RIGHT, CONFIRM, CONFIRM, LEFT)).toMatchObject({
      picked: [0, "LEFT"],
      cursor: null,
    });
  });

  it("brings the cursor back when turning the spare cuts its tile off", () => {
    expect(shown(TURN, RIGHT, CONFIRM, LEFT, LEFT, DOWN, TURN).cursor).toEqual(at(0, 2));
  });
});

describe("a move by hand", () => {
  it("shows the turned spare, then the slid board and where the player could walk", () => {
    expect(preview(world, drafted(TURN)[0])).toMatchObject({
      spare: { tilekey: "┌" },
      destinations: [],
    });
    expect(preview(world, drafted(SLIDE)[0]).destinations).toEqual([at(0, 1)]);
    expect(preview(world, drafted(SLIDE, TURN)[0]).destinations).toEqual([
      at(0, 0),
      at(0, 1),
      at(1, 0),
      at(2, 0),
    ]);
  });

  it("becomes an answer with the walk, and starts afresh", () => {
    expect(drafted(TURN, SLIDE, { type: "walk", to: at(2, 0) })).toEqual([
      ui.init,
      { type: "act", seat: 0, action: [0, "RIGHT", 90, at(2, 0)] },
    ]);
    expect(drafted(TURN, { type: "pass" })).toEqual([
      ui.init,
      { type: "act", seat: 0, action: "PASS" },
    ]);
  });

  it("can be taken back, and never answers with an illegal move", () => {
    const pointer = { type: "pointer", phase: "down", x: 0, y: 0 };
    expect(drafted(TURN, TURN, TURN, TURN, SLIDE, SLIDE, pointer)).toEqual([ui.init]);
    expect(drafted({ type: "walk", to: at(0, 0) })).toHaveLength(1);
    expect(drafted(SLIDE, { type: "walk", to: at(2, 2) })).toHaveLength(1);
  });

  it("drops a slide that a rewind has made illegal", () => {
    for (const slide of [
      [2, "DOWN"],
      [6, "UP"],
    ])
      expect(preview(world, { degree: 0, slide }).picked).toBeNull();
  });

  it("is the only call that a person has to answer", () => {
    const formality = (at) => labyrinth.seats.turns.formality(labyrinth.asks(at)[0].observation);
    expect([formality(worldOf(stateOf(TWO))), formality(world)]).toEqual([O.some("void"), O.none]);
  });
});
