import { expect, it } from "vitest";
import { xchoice, xstate } from "../../../src/effects/labyrinth/harnesses.js";
import { labyrinth } from "../../../src/labyrinth.js";
import { at } from "../../../src/model/labyrinth/board.js";
import { parseScenario } from "../../../src/model/scenario-file.js";
import { accepted, refusal } from "../../results.js";
import { publicOf, stateOf, TWO } from "./states.js";

const secret = stateOf(TWO, { goals: [[0, 1]] });
const open = publicOf(stateOf(TWO));
const textOf = (...values) => values.map((value) => JSON.stringify(value, null, 2)).join("\r\n");
const opened = (...values) => parseScenario(labyrinth, textOf(...values));

it("opens a RefereeState as a scenario, alone or in the input of xgames", () => {
  expect(accepted(opened(secret)).state).toEqual(secret);
  expect(accepted(opened([["ada", "Euclid"]], secret)).state).toEqual(secret);
});

it("opens a State, alone or in a harness's input, with homes for goals", () => {
  for (const values of [[open], [open, 0, "LEFT", 90], ["Euclid", open, at(1, 1)]])
    expect(accepted(opened(...values)).state.plmt.map(({ goto }) => goto)).toEqual([
      at(1, 1),
      at(1, 3),
    ]);
});

it("names what is wrong with a state", () => {
  expect(refusal(opened({ ...stateOf(TWO), plmt: [secret.plmt[0], open.plmt[1]] }))).toMatch(
    /^plmt\[1\]\.goto/,
  );
  expect(refusal(opened({ ...secret, goals: [at(9, 0)] }))).toMatch(/^goals\[0\].*off the board/);
  expect(refusal(opened([], secret, secret))).toBe("expected one State or RefereeState, found 2");
});

it("gives xstate and xchoice the same answer for a RefereeState as for its State", () => {
  const answers = (state) => [
    accepted(xstate(textOf(state, 0, "LEFT", 90))),
    accepted(xchoice(textOf("Riemann", state, at(3, 3)))),
  ];
  expect(answers(secret)).toEqual(answers(open));
});
