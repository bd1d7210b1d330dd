import fc from "fast-check";
import { transform } from "sucrase";
import { describe, expect, it } from "vitest";
import { headless } from "../../../src/effects/seats/headless.js";
import { builtInController } from "../../../src/effects/seats/table.js";
import { digest, start } from "../../../src/index.js";
import {
  afterSlide,
  euclid,
  labyrinth,
  playGame,
  reachable,
  riemann,
} from "../../../src/labyrinth.js";
import {
  at,
  cellOf,
  isSame,
  placesOf,
  sizeOf,
  squaredDistance,
} from "../../../src/model/labyrinth/board.js";
import { slidesOf, undoes } from "../../../src/model/labyrinth/slides.js";
import { DEGREES } from "../../../src/model/labyrinth/tiles.js";
import { targetOdds } from "../../../src/update/labyrinth/target-guess.js";
import { boardOf, settled, stateOf, states, TWO, worldOf } from "../../model/labyrinth/states.js";
import { accepted } from "../../results.js";
import { winRate } from "./duels.js";

const { builtIns, starter } = labyrinth.seats.roles.player;

/** The search in the manual's own order: each candidate, each slide, each rotation. */
const byTheBook = (state, target, order) => {
  const size = sizeOf(state.board);
  const tries = slidesOf(size)
    .filter((slide) => !undoes(slide, state.last))
    .flatMap((slide) => DEGREES.map((degree) => [slide, degree]))
    .map(([slide, degree]) => {
      const { board, plmt } = afterSlide(state, slide, degree);
      return { slide, degree, from: plmt[0].current, open: reachable(board, plmt[0].current) };
    });
  for (const candidate of [target, ...placesOf(size).toSorted(order)])
    for (const { slide, degree, from, open } of tries)
      if (!isSame(candidate, from) && open.some((place) => isSame(place, candidate)))
        return [...slide, degree, candidate];
  return "PASS";
};

describe("the course's strategies", () => {
  it("answer as the search in the manual does", () =>
    fc.assert(
      fc.property(states, (state) => {
        const target = state.plmt[0].goto;
        const nearer = (a, b) => squaredDistance(a, target) - squaredDistance(b, target);
        expect(riemann(state, target)).toEqual(byTheBook(state, target, () => 0));
        expect(euclid(state, target)).toEqual(byTheBook(state, target, nearer));
      }),
      { numRuns: 300 },
    ));

  it("try rows before columns, and left before right", () => {
    expect(riemann(stateOf(TWO), at(3, 3))).toEqual([0, "LEFT", 0, at(3, 3)]);
    expect(euclid(stateOf(TWO, { last: [0, "RIGHT"] }), at(3, 3))).toEqual([
      0,
      "RIGHT",
      0,
      at(3, 3),
    ]);
  });

  it("differ when the target is shut off, and pass when the player is", () => {
    const board = boardOf("┼┼┼┼┼", "┼┼┼┼┼", "┼┼───", "┼┼─│─", "┼┼───");
    const shut = boardOf("│││", "│─│", "│││");
    expect(riemann(stateOf(TWO, { board, last: [2, "LEFT"] }), at(1, 1))[3]).toEqual(at(0, 0));
    expect(euclid(stateOf(TWO, { board }), at(1, 1))[3]).toEqual(at(0, 1));
    expect(
      euclid(stateOf([{ home: [1, 1], goal: [0, 0] }], { board: shut, spare: "│" }), at(0, 0)),
    ).toBe("PASS");
  });
});

describe.each(Object.keys(builtIns))("%s", (name) => {
  it("makes a legal move whenever there is one, and takes its target if it can", () =>
    fc.assert(
      fc.property(states, (state) => {
        const world = settled(worldOf(state));
        const [{ observation }] = labyrinth.asks(world);
        const [, action] = builtIns[name].act(null, observation);
        const plain = byTheBook(state, observation.target, () => 0);
        expect(labyrinth.seats.objection(world, 0, action)).toBeNull();
        expect(action === "PASS").toBe(plain === "PASS");
        if (plain !== "PASS" && isSame(plain[3], observation.target))
          expect(action[3]).toEqual(observation.target);
      }),
    ));
});

describe("lookahead", () => {
  it("wins at least 70% of duels with euclid", async () => {
    expect(await winRate("lookahead", "euclid", 60)).toBeGreaterThanOrEqual(0.7);
  });

  it("plays a party against itself to the same last World in every release", async () => {
    const game = headless(labyrinth, accepted(start(labyrinth, { scenario: "party", seed: 1 })));
    const players = [0, 1, 2, 3].map((seat) => builtInController(builtIns.lookahead, 1, seat));
    await game.send({ type: "tick", count: 100 }, new Map(players.entries()));
    expect(digest(game.world())).toBe("864c23ac6f5fb0ba");
  });

  it("rules out a goal that the rival declined, and expects it home after one that it took", () => {
    const size = { rows: 5, columns: 5 };
    const rival = { current: at(1, 1), home: at(1, 1), color: "red" };
    const cells = [at(1, 1), at(1, 3), at(3, 1), at(3, 3)].map((place) => cellOf(size, place));
    const guess = { about: "red", odds: targetOdds(size, rival, null), offered: cells.slice(1, 3) };
    const odds = targetOdds(size, { ...rival, current: at(3, 1) }, guess);
    const [home, declined, , unknown] = cells.map((cell) => odds[cell]);
    expect(home).toBeGreaterThan(unknown);
    expect(unknown).toBeGreaterThan(declined);
  });
});

it("the starter controller is never removed, and moves", async () => {
  const { code } = transform(starter, { transforms: ["typescript"] });
  const { act } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const actions = [];
  const ask = (seen) => ({ action: actions[actions.push(act(seen)) - 1] });
  for (let seed = 1; seed <= 20; seed++) {
    const players = [{ ask, close: () => undefined }];
    expect(accepted(await playGame({ seed, players })).removed).toEqual([]);
  }
  expect(actions.filter(Array.isArray).length).toBeGreaterThan(20);
});
