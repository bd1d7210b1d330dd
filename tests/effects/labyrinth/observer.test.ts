import { describe, expect, it, vi } from "vitest";
import { playGame } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { stateOf, TWO } from "../../model/labyrinth/states.js";
import { accepted, refusal } from "../../results.js";

const state = stateOf(TWO);
const WON = { result: "finished", winners: [0], removed: [] };

/** The outcome, and all that the observer heard once it had caught up. */
const watched = async (react) => {
  const heard = [];
  const receive = (shown) => {
    heard.push(structuredClone(shown));
    return react(shown);
  };
  const observer = { receive, gameOver: () => heard.push("over") };
  const outcome = accepted(await playGame({ scenario: { state }, observer }));
  await vi.waitFor(() => expect(heard.at(-1)).toBe("over"));
  return { outcome, heard };
};

describe("an observer", () => {
  it("gets the first state, one after each turn, and then game-over", async () => {
    const { outcome, heard } = await watched(() => undefined);
    expect([outcome, heard.length, heard[0]]).toEqual([WON, 5, state]);
    expect(heard[1].plmt).toMatchObject([{ color: "red" }, { color: "blue", current: at(3, 3) }]);
  });

  it.each([
    ["throws", () => JSON.parse("{")],
    ["rejects", () => Promise.reject(new Error("no"))],
    ["is slow", () => new Promise((resolve) => setTimeout(resolve, 5))],
    ["changes what it is given", (shown) => shown.board.connectors.forEach((row) => row.fill("│"))],
  ])("that %s changes nothing", async (_, react) => {
    expect(await watched(react)).toEqual(await watched(() => undefined));
  });

  it("that never returns is not waited for", async () => {
    const observer = { receive: () => new Promise(() => undefined), gameOver: vi.fn() };
    expect(accepted(await playGame({ scenario: { state }, observer }))).toEqual(WON);
  });
});

it("a game is refused for a bad scenario, or more players than seats", async () => {
  expect(refusal(await playGame({ scenario: { rows: 1 } }))).toMatch(/^rows: expected/);
  expect(refusal(await playGame({ players: Array(3).fill({}) }))).toBe(
    "players: 3 given for 2 seats",
  );
});
