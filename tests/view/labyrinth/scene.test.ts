import { describe, expect, it } from "vitest";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { TICK } from "../../../src/model/message.js";
import { markup } from "../../../src/view/markup.js";
import { picture } from "../../../src/view/picture.js";
import {
  after,
  begun,
  boardOf,
  fail,
  settled,
  stateOf,
  turn,
  TWO,
  walk,
  worldOf,
} from "../../model/labyrinth/states.js";

const WATCHING = { 0: "ada", 1: "bo" };
const PLAYING = { 1: "bo" };

const camera = { scale: 1, visible: { x: 0, y: 0, width: 900, height: 900 } };
const contextOf = (names, ui = labyrinth.ui.init) => ({ names, ui, past: [], camera });
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];
const clicksIn = (nodes) =>
  nodes
    .flatMap(nodesIn)
    .filter((node) => node.data?.emit && !node.data.attrs.disabled)
    .map((node) => node.data.emit.click());
const everything = (world, context) => [
  labyrinth.view(world, context),
  ...labyrinth.panel(world, context),
];

describe("the scene", () => {
  it("tells whose turn it is, the last slide and each tile's gems", () => {
    const drawing = picture(labyrinth, after(begun(TWO), walk(0, 0)), { names: WATCHING });
    for (const words of ["Player 2 (bo) to move", "Last slide: row 4 left.", "ruby and zircon"])
      expect(drawing).toContain(words);
  });

  it("traces the last walk through the corridors, and none after a pass", () => {
    const board = boardOf("┌─┐", "│││", "───");
    const before = begun([{ home: [1, 0], goal: [1, 1] }], { board });
    const trailOf = (world) =>
      /polyline points="([^"]*)"/.exec(picture(labyrinth, world, { past: [before, world] }))?.[1];
    expect(trailOf(after(before, [2, "LEFT", 0, at(1, 2)]))).toBe("200,100 200,0 100,0 0,0 0,100");
    expect(trailOf(after({ ...before, last: [0, "UP"] }, "PASS"))).toBeUndefined();
  });

  it("draws any colour of the course's, and a game of nobody", () => {
    const state = stateOf(TWO);
    const plmt = state.plmt.map((player, seat) => ({
      ...player,
      color: ["A|0F1C", "white"][seat],
    }));
    expect(picture(labyrinth, worldOf({ ...state, plmt }))).toMatch(/#A00F1C.*#FFFFFF/);
    expect(picture(labyrinth, worldOf(stateOf([])))).toContain("Game over");
    expect(labyrinth.verdict(worldOf(stateOf([])), {}).title).toBe("Nobody wins");
  });
});

describe("a person in the game", () => {
  it("is shown nothing that depends on another's goal, though an onlooker is", () => {
    const shown = (goal, names) => {
      const world = begun([TWO[0], { ...TWO[1], goal }]);
      const nodes = everything(world, contextOf(names));
      return JSON.stringify([
        nodes.map((node) => markup(node)),
        clicksIn(nodes),
        labyrinth.inspection.readings(world, 1),
      ]);
    };
    expect(shown([3, 1], PLAYING)).toBe(shown([1, 1], PLAYING));
    expect(shown([3, 1], WATCHING)).not.toBe(shown([1, 1], WATCHING));
  });

  it("can do by the panel's buttons all that the scene offers, and is offered no undo", () => {
    const world = begun(TWO, { last: [0, "LEFT"] });
    const context = contextOf(PLAYING, { degree: 0, slide: [2, "UP"] });
    const inScene = clicksIn([labyrinth.view(world, context)]);
    expect(inScene).toHaveLength(2 + 11 + 24);
    expect(clicksIn(labyrinth.panel(world, context))).toEqual(expect.arrayContaining(inScene));
    expect(inScene.map(({ event }) => event.slide)).not.toContainEqual([0, "RIGHT"]);
  });

  it("can do nothing in another's turn", () => {
    expect(clicksIn(everything(after(begun(TWO), "PASS"), contextOf(PLAYING)))).toEqual([]);
  });
});

it("an onlooker can step on and save the shown state", () => {
  const [inScene, next, save] = clicksIn(everything(worldOf(stateOf(TWO)), contextOf(WATCHING)));
  expect([inScene, next]).toEqual(Array(2).fill({ type: "press", button: "step" }));
  expect([save.type, save.pick, JSON.parse(save.text)]).toEqual(["save", true, stateOf(TWO)]);
});

it("warns that a state saved in mid-game drops the treasure counts, and not of the first", () => {
  const panelOf = (world) =>
    labyrinth
      .panel(world, contextOf(WATCHING))
      .map((n) => markup(n))
      .join();
  expect(panelOf(worldOf(stateOf(TWO)))).not.toContain("drops the treasure counts");
  expect(panelOf(after(begun(TWO), walk(3, 3)))).toMatch(
    /drops the treasure counts.*another winner/,
  );
});

it("numbers the rows and the columns, or on a vast board some that slide", () => {
  const numbers = (side) => {
    const board = boardOf(...Array(side).fill("┼".repeat(side)));
    const world = worldOf(stateOf([], { board }));
    const visible = labyrinth.bounds(world);
    const onPhone = { ...contextOf({}), camera: { visible, scale: 300 / visible.width } };
    const texts = nodesIn(labyrinth.view(world, onPhone)).map(({ text }) => text);
    return texts.filter((text) => /^\d+$/.test(text)).join(" ");
  };
  expect(numbers(3)).toBe("0 1 2 0 1 2");
  expect(numbers(21)).toMatch(/^0 2 4 .* 20 0 2 4 .* 20$/);
});

describe("the verdict", () => {
  const won = after(begun(TWO), walk(3, 3), "PASS", walk(1, 1));

  it("speaks to a person, and of the players to an onlooker", () => {
    expect(labyrinth.verdict(won, PLAYING)).toMatchObject({
      title: "You win",
      tone: "good",
      feat: { text: "won in 2 rounds" },
    });
    expect(labyrinth.verdict(won, WATCHING)).toEqual({
      title: "Player 1 (ada) wins",
      reason: "Player 1 came home in round 2. Player 1 had the most treasures, 1 to 0.",
      tone: "neutral",
    });
  });

  it("names ties and the removed, and counts no feat for passing", () => {
    const tied = after(begun(TWO), "PASS", "PASS");
    expect(labyrinth.verdict(tied, WATCHING).title).toBe(
      "Player 1 (ada) and Player 2 (bo) share the win",
    );
    expect(labyrinth.verdict(tied, PLAYING)).toMatchObject({
      title: "You share the win",
      reason: expect.stringContaining("each had 0 treasures and were equally near their targets"),
    });
    expect(labyrinth.verdict(tied, PLAYING).feat).toBeUndefined();
    const out = after(labyrinth.update(fail(begun(TWO)), TICK), "PASS");
    expect(labyrinth.verdict(out, PLAYING)).toMatchObject({
      tone: "bad",
      reason:
        "Every player passed in round 1. Player 2 had 0 treasures, and no rival left. Removed: Player 1.",
    });
  });

  it("says what broke a tie on treasures", () => {
    const home = after(begun(TWO), walk(3, 3), walk(3, 1), walk(1, 1));
    expect(labyrinth.verdict(home, WATCHING).reason).toContain(
      "Player 1 tied with Player 2 on 1 treasure, and was home",
    );
    const near = after(begun(TWO), "PASS", walk(2, 1), "PASS", "PASS");
    expect(labyrinth.verdict(near, WATCHING).reason).toContain(
      "Player 2 tied with Player 1 on 0 treasures, and was nearest to its target",
    );
  });

  it("says why the player who came home lost", () => {
    const turns = ["PASS", walk(3, 1), walk(3, 3), walk(0, 0), walk(1, 1)];
    expect(labyrinth.verdict(after(begun(TWO, { goals: [[0, 0]] }), ...turns), PLAYING)).toEqual({
      title: "Player 2 (bo) wins",
      reason:
        "Player 1 came home in round 3. Player 2 had the most treasures, 2 to 1. " +
        "Coming home only breaks a tie.",
      tone: "bad",
    });
  });

  it("says why nobody wins when the winner fails on being told", () => {
    const told = turn(after(begun(TWO), walk(3, 3), "PASS"), walk(1, 1));
    expect(labyrinth.verdict(settled(fail(told)), WATCHING)).toMatchObject({
      title: "Nobody wins",
      reason: expect.stringContaining("Player 1 then failed on being told so, and lost the win."),
    });
  });
});

it("the inspector and the gauges follow the game", () => {
  const world = after(
    begun(TWO, {
      goals: [
        [0, 0],
        [0, 1],
      ],
    }),
    walk(3, 3),
  );
  expect(labyrinth.inspection.bodies(world)).toMatchObject([
    { id: 0, x: 300, y: 300 },
    { id: 1, x: 300, y: 100 },
  ]);
  expect(labyrinth.inspection.readings(world, 0)).toMatchObject({ row: 3, treasures: 1, score: 1 });
  expect(labyrinth.inspection.readings(fail(world), 1)).toEqual({});
  expect(labyrinth.gauges(world).map(({ text }) => text)).toEqual(["1", "1"]);
});
