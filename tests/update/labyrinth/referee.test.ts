import { describe, expect, it } from "vitest";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { TICK } from "../../../src/model/message.js";
import {
  after,
  answer,
  begun,
  boardOf,
  fail,
  settled,
  stateOf,
  THREE,
  turn,
  TWO,
  walk,
  worldOf,
} from "../../model/labyrinth/states.js";

const { asks, outcome, seats, update } = labyrinth;
const result = (winners, removed = []) => ({ result: "finished", winners, removed });
const callOf = (world) => asks(world).map(({ seat, observation }) => [seat, observation.call]);

describe("the calls", () => {
  it("go to one seat at a time: setups, turns, then the news", () => {
    const calls = [];
    for (let world = worldOf(stateOf(TWO)); outcome(world) === null; world = turn(world, "PASS"))
      calls.push(callOf(world).join());
    expect(calls.join(" ")).toBe("0,setup 1,setup 0,take-turn 1,take-turn 0,win 1,win");
  });

  it("leave a move to the tick, and a tick with no move does nothing", () => {
    const world = begun(TWO);
    expect(update(world, TICK)).toBe(world);
    const chosen = answer(world, walk(0, 0));
    expect([chosen.plmt, asks(chosen)]).toEqual([world.plmt, []]);
    expect(answer(chosen, "PASS")).toBe(chosen);
    expect(update(chosen, TICK).plmt[0].current).toEqual(at(0, 0));
  });

  it.each([
    { type: "act", seat: 1, action: "PASS" },
    { type: "act", seat: 9, action: "PASS" },
    { type: "act", seat: 0, action: [0, "LEFT", 45, at(0, 0)] },
    { type: "fault", seat: 1, reason: "crash" },
    { type: "key", key: "x", down: true },
  ])("ignore %j", (message) => {
    const world = begun(TWO);
    expect(update(world, message)).toBe(world);
  });
});

describe("a move", () => {
  const board = boardOf("┼┼┼", "┼┼│", "┼┼─");
  const world = begun(
    [
      { home: [0, 0], goal: [1, 1] },
      { home: [1, 1], goal: [0, 0] },
    ],
    { board, last: [2, "LEFT"] },
  );

  it.each([
    [[1, "LEFT", 0, at(1, 1)], "row 1 does not slide"],
    [[4, "UP", 0, at(1, 1)], "column 4 does not slide"],
    [[2, "RIGHT", 0, at(1, 1)], "sliding row 2 right would undo the last slide"],
    [[0, "RIGHT", 0, at(0, 1)], "the player must walk, and the slide leaves it on row 0, column 1"],
    [[2, "DOWN", 0, at(0, 3)], "no path leads to row 0, column 3"],
    [[0, "UP", 0, at(2, 9)], "no path leads to row 2, column 9"],
    ["void", 'a turn takes a move or "PASS"'],
  ])("%j is not made, and removes its player", (action, reason) => {
    expect(seats.objection(world, 0, action)).toBe(reason);
    const next = turn(world, action);
    expect([next.board, next.last, next.plmt[0].fault]).toEqual([board, [2, "LEFT"], "illegal"]);
    expect(callOf(next)).toEqual([[1, "take-turn"]]);
  });

  it("may not go through a wall", () => {
    const walled = begun([{ home: [1, 1], goal: [0, 0] }], { board: boardOf("───", "─│─", "───") });
    expect(seats.objection(walled, 0, [0, "UP", 0, at(1, 2)])).toMatch(/no path/);
  });

  it.each([
    ["repeat the last slide", [2, "LEFT", 0, at(1, 1)]],
    ["slide the column that has the last row's index", [2, "DOWN", 0, at(1, 1)]],
    ["end where the slide carried the player from", [0, "RIGHT", 0, at(0, 0)]],
  ])("may %s", (_, action) => {
    expect(turn(world, action).plmt[0]).toMatchObject({ current: action[3], fault: null });
  });

  it("cannot undo a slide from before a pass", () => {
    expect(after(world, "PASS", [2, "RIGHT", 0, at(0, 0)]).plmt[1].fault).toBe("illegal");
  });
});

describe("a treasure", () => {
  it("is collected by ending a walk on the goal, and the player is sent home", () => {
    const world = turn(begun(TWO), walk(3, 3));
    expect(asks(world)).toEqual([
      { seat: 0, observation: { call: "setup", state: null, target: at(1, 1) } },
    ]);
    expect(seats.scores(world)).toEqual([1, 0]);
  });

  it("is not collected by starting, passing or being carried there", () => {
    const world = begun([
      { home: [1, 1], goal: [1, 1] },
      { home: [1, 3], goal: [4, 0], current: [4, 1] },
    ]);
    const later = after(world, "PASS", [0, "LEFT", 0, at(4, 2)], walk(0, 0), walk(4, 2));
    expect(later.plmt.map((player) => player.treasures)).toEqual([0, 0]);
    const carried = after(world, walk(0, 0));
    expect(carried.plmt[1]).toMatchObject({ current: at(4, 0), treasures: 0 });
  });

  it("at home still has to be taken away and brought back", () => {
    const collected = after(begun([{ home: [1, 1], goal: [1, 1] }]), walk(0, 0), walk(1, 1));
    expect([outcome(collected), collected.plmt[0].treasures]).toEqual([null, 1]);
    expect(outcome(after(collected, walk(0, 0), walk(1, 1)))).toEqual(result([0]));
  });

  it("earns the front of the shared queue, until that is empty", () => {
    const world = after(begun(TWO, { goals: [[0, 0]] }), walk(3, 3), walk(3, 1));
    expect(world.plmt).toMatchObject([
      { goto: at(0, 0), homeward: false },
      { goto: at(1, 3), homeward: true },
    ]);
  });

  it("is not what waits at home when home is the queue's last goal", () => {
    const home = (goals) => after(begun(TWO, { goals }), walk(3, 3), "PASS", walk(1, 1));
    expect(seats.scores(home([[1, 1]]))).toEqual([11, 0]);
    const goesOn = home([
      [1, 1],
      [0, 0],
    ]);
    expect([outcome(goesOn), seats.scores(goesOn)]).toEqual([null, [2, 0]]);
  });
});

describe("the end", () => {
  it("comes at once when a player is home with its treasure, and not before", () => {
    const early = after(begun(TWO), walk(0, 0), "PASS", walk(1, 1), walk(3, 1));
    expect(outcome(early)).toBeNull();
    expect(outcome(after(early, walk(3, 3), walk(1, 3)))).toEqual(result([1]));
  });

  it("goes to the most treasures, even if another came home", () => {
    const world = after(begun(TWO, { goals: [[0, 0]] }), walk(3, 3), walk(3, 1), walk(0, 0));
    expect(outcome(after(world, walk(1, 3)))).toEqual(result([0]));
  });

  it("goes to the one who walked home, though another stands on its own home", () => {
    const world = begun([TWO[0], { home: [4, 0], goal: [4, 2] }]);
    const done = after(world, walk(3, 3), walk(4, 2), walk(0, 0), "PASS", walk(1, 1));
    expect(done.plmt[1].current).toEqual(at(4, 0));
    expect(outcome(done)).toEqual(result([0]));
  });

  it("comes when all pass in one round, not across two", () => {
    const world = after(begun(TWO), walk(3, 2), "PASS", "PASS");
    expect(outcome(world)).toBeNull();
    expect(outcome(after(world, "PASS"))).toEqual(result([0]));
  });

  it("is shared by all who are equally near, in a straight line", () => {
    const players = [
      [3, 4],
      [0, 4],
      [4, 3],
    ].map((home) => ({ home, goal: [0, 0] }));
    expect(outcome(after(begun([players[0], players[2]]), "PASS", "PASS"))).toEqual(result([0, 1]));
    const diagonal = [{ home: [2, 2], goal: [0, 0] }, { home: [0, 3], goal: [0, 0] }, players[1]];
    expect(outcome(after(begun(diagonal), "PASS", "PASS", "PASS"))).toEqual(result([0]));
  });

  it("favours a player with a treasure over one nearer its target", () => {
    expect(outcome(after(begun(TWO), walk(3, 3), walk(3, 0), "PASS", "PASS"))).toEqual(result([0]));
  });

  it("comes after exactly 1,000 rounds", () => {
    const round = (world, index) => after(world, walk(0, index % 2), "PASS");
    const nearly = Array.from({ length: 999 }, (_, index) => index).reduce(round, begun(TWO));
    expect(outcome(after(nearly, walk(3, 2)))).toBeNull();
    expect(outcome(after(nearly, walk(3, 2), "PASS"))).toEqual(result([0]));
  });

  it("is at the start if there are no players", () => {
    expect(outcome(worldOf(stateOf([])))).toEqual(result([]));
  });
});

describe("a player that fails", () => {
  it("in its first setup never gets a turn, and a lone survivor plays on", () => {
    const world = settled(fail(worldOf(stateOf(TWO))));
    expect(callOf(after(world, walk(0, 0)))).toEqual([[1, "take-turn"]]);
    expect(seats.scores(world)).toEqual([-10, 0]);
  });

  it("in a later setup leaves its move standing, and does not keep the round alive", () => {
    const world = fail(turn(begun(TWO), walk(3, 3)));
    expect(world.last).toEqual([4, "LEFT"]);
    expect(outcome(after(world, "PASS"))).toEqual(result([1], [0]));
  });

  it("in its turn takes that tick, and only the survivors need to pass", () => {
    const world = update(fail(after(begun(THREE), "PASS")), TICK);
    expect(outcome(after(world, "PASS"))).toEqual(result([2], [1]));
  });

  it("on hearing that it won is removed, and nobody is promoted", () => {
    const told = turn(after(begun(TWO), walk(3, 3), "PASS"), walk(1, 1));
    expect([outcome(told), asks(told)[0].observation]).toEqual([null, { call: "win", won: true }]);
    expect(asks(fail(told))).toEqual([{ seat: 1, observation: { call: "win", won: false } }]);
    expect(outcome(settled(fail(told)))).toEqual(result([], [0]));
  });

  it("last of all leaves no winner", () => {
    expect(outcome(fail(fail(worldOf(stateOf(TWO)))))).toEqual(result([], [0, 1]));
    const world = update(fail(update(fail(begun(TWO)), TICK)), TICK);
    expect([outcome(world), world.phase.ending]).toEqual([result([], [0, 1]), "deserted"]);
  });
});

describe("the invariants", () => {
  const world = begun(TWO, { last: [0, "LEFT"] });
  const first = (change) => ({ plmt: world.plmt.with(0, { ...world.plmt[0], ...change }) });
  it.each([
    [
      /conserved/,
      {
        board: {
          ...world.board,
          treasures: world.board.treasures.with(0, world.board.treasures[1]),
        },
      },
    ],
    [/undoes/, { last: [0, "RIGHT"] }],
    [/homes stay/, first({ home: at(0, 0) })],
    [/collects/, first({ treasures: 1 })],
    [/removed/, first({ fault: "crash" })],
  ])("notice a break of %s", (name, change) => {
    const broken = Object.entries(labyrinth.invariants).filter(
      ([, holds]) => !holds({ ...world, ...change }, world, TICK),
    );
    expect(broken.map(([sentence]) => sentence)).toEqual([expect.stringMatching(name)]);
  });
});
