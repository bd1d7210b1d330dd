import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labyrinth, refereeState } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { TICK } from "../../../src/model/message.js";
import {
  after,
  answer,
  begun,
  fail,
  stateOf,
  states,
  THREE,
  turn,
  TWO,
  walk,
  worldOf,
} from "./states.js";

const colours = (state) => state.plmt.map((player) => player.color);

describe("a saved state", () => {
  it("is at first the state that was fed in", () =>
    fc.assert(
      fc.property(
        states,
        fc.constantFrom({}, { goals: [] }, { goals: [at(0, 0)] }),
        (state, queue) => {
          expect(refereeState(worldOf({ ...state, ...queue }))).toStrictEqual({
            ...state,
            ...queue,
          });
        },
      ),
    ));

  it("puts the player to move first, and gives each its present target", () => {
    const saved = refereeState(turn(begun(THREE), walk(3, 3)));
    expect(colours(saved)).toEqual(["red", "green", "blue"]);
    expect(saved.plmt[2]).toEqual({
      current: at(3, 3),
      home: at(1, 1),
      goto: at(1, 1),
      color: "blue",
    });
  });

  it("leaves out the removed", () => {
    expect(colours(refereeState(fail(begun(THREE))))).toEqual(["red", "green"]);
  });
});

describe("an observation", () => {
  it("puts its own player first, in the opening setup too", () => {
    const second = answer(worldOf(stateOf(THREE)), "void");
    const [{ seat, observation }] = labyrinth.asks(second);
    expect([seat, observation.call, observation.target]).toEqual([1, "setup", at(3, 1)]);
    expect(colours(observation.state)).toEqual(["red", "green", "blue"]);
  });

  it("is the same bytes in two Worlds that differ only in secrets", () => {
    const heardByFirst = (theirGoal, goals) => {
      let world = worldOf(stateOf([TWO[0], { ...TWO[1], goal: theirGoal }], { goals }));
      const heard = [];
      for (const action of ["void", "void", walk(0, 0), walk(0, 1), "PASS", walk(2, 2), "PASS"]) {
        heard.push(...labyrinth.asks(world, [0]));
        world = turn(world, action);
      }
      return JSON.stringify(heard);
    };
    const bytes = heardByFirst([3, 1], [[1, 3]]);
    expect(JSON.parse(bytes)).toHaveLength(4);
    expect(heardByFirst([1, 1], undefined)).toBe(bytes);
    expect(bytes).not.toMatch(/goto|goals|seed|random/);
  });
});

describe("the World's codec", () => {
  const world = begun(TWO);
  it.each([
    ["a seat that nobody has", { seat: 2 }],
    ["an avatar off the board", { plmt: [{ ...world.plmt[0], current: at(5, 0) }] }],
    ["a goal off the board", { goals: [at(0, 5)] }],
    ["a round past the last", { round: 1001 }],
  ])("refuses %s", (_, change) => {
    expect(labyrinth.World.is(world)).toBe(true);
    expect(labyrinth.World.is({ ...world, ...change })).toBe(false);
  });
});

describe("the timeline", () => {
  const eventsOf = (before) => labyrinth.events(before, labyrinth.update(before, TICK));
  it("marks treasures, removals and coming home, and nothing else", () => {
    expect(eventsOf(answer(begun(TWO), walk(3, 3)))).toEqual(["Player 1 collects a treasure"]);
    expect(eventsOf(fail(begun(TWO)))).toEqual(["Player 1 is removed"]);
    const returning = after(begun(TWO), walk(3, 3), "PASS");
    expect(eventsOf(answer(returning, walk(1, 1)))).toEqual(["Player 1 is home"]);
    expect(eventsOf(answer(returning, walk(0, 0)))).toEqual([]);
    expect(eventsOf(returning)).toEqual([]);
  });
});
