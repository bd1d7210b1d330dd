import { expect, it } from "vitest";
import { simulations } from "../../src/index.js";
import { bestBuiltIn, simplestBuiltIn } from "../../src/model/seats.js";

const ROLES = simulations.flatMap(({ id, seats }) =>
  Object.entries(seats?.roles ?? {}).map(([name, role]) => [`${id} ${name}`, role]),
);

const choicesOf = (role) => [bestBuiltIn(role), simplestBuiltIn(role)];

it.each([
  ["as declared", (entries) => entries],
  ["reversed", (entries) => entries.toReversed()],
])("picks each role's best and simplest built-in, with their keys %s", (_, reorder) => {
  const picked = ROLES.map(([name, role]) => [
    name,
    choicesOf({ ...role, builtIns: Object.fromEntries(reorder(Object.entries(role.builtIns))) }),
  ]);
  expect(Object.fromEntries(picked)).toEqual({
    "arena player": ["pilot", "pilot"],
    "arena robot": [undefined, undefined],
    "cars driver": ["planner", "random"],
    "labyrinth player": ["lookahead", "riemann"],
    "lander pilot": ["autopilot", "autopilot"],
  });
});

it("takes the first and the last from a role that does not say", () => {
  expect(choicesOf({ builtIns: { clever: {}, plain: {}, idle: {} } })).toEqual(["clever", "idle"]);
});
