import { expect, it, onTestFinished } from "vitest";
import { arena } from "../../../src/arena.js";
import { sandboxInNode } from "../../../src/effects/controllers/sandbox-node.js";
import { simulations } from "../../../src/index.js";
import * as c from "../../../src/model/codec.js";
import { starterIn } from "../../../src/model/controllers/starters.js";
import { defineSimulation } from "../../../src/model/simulation.js";
import { accepted } from "../../results.js";
import { folderWith, played, seatsFromFlags, specOf, toy } from "./toy.js";

const ROLES = simulations.flatMap((simulation) =>
  Object.keys(simulation.seats?.roles ?? {}).map((role) => [simulation.id, role, simulation]),
);

const FILES = { javascript: "index.ts", python: "main.py" };

/** Plays the starter in the role's seats, and gives the scores and every action of the run. */
const runOf = async (simulation, role, language, seed) => {
  const files = { [FILES[language]]: starterIn(language, simulation.seats.roles[role]) };
  const controller = [`${role}=${folderWith(files)}`];
  const seating = accepted(await seatsFromFlags(simulation, { seed }, { controller }));
  const { world, heard, faults } = await played(simulation, seating, 600);
  expect(faults).toEqual([]);
  const acts = heard.map(({ message }) => message).filter(({ type }) => type === "act");
  return { scores: simulation.seats.scores(world), acts };
};

it.each(ROLES)("plays %s, %s the same in both languages", async (_, role, simulation) => {
  for (const seed of [1, 2, 3]) {
    const inPython = await runOf(simulation, role, "python", seed);
    expect(inPython.acts.length).toBeGreaterThan(5);
    expect(inPython).toEqual(await runOf(simulation, role, "javascript", seed));
  }
});

it.each([
  c.struct({ step: c.number(2, 9), "is on": c.boolean, say: c.string }, { extra: c.json }),
  c.union(c.struct({ type: c.choice('a"b\n'), by: c.integer(-9, -3) }), c.choice(null)),
  c.tuple(c.tuple(c.choice(true)), c.tuple(), c.list(c.choice(null, 1), 2), c.positive(1)),
  c.struct({ notes: c.dictionary(c.string), anything: c.json, none: c.list(c.string) }),
])("gives a role without one a Python starter with a well-formed action (%#)", async (Action) => {
  const source = starterIn("python", { ...toy.seats.roles.dog, Action });
  const controller = sandboxInNode(specOf({ "main.py": source }), 1, 0);
  onTestFinished(() => controller.close());
  accepted(c.decode(Action, (await controller.ask({})).action));
});

it("refuses a Python starter that is not text", () => {
  const roles = { dog: { ...toy.seats.roles.dog, pythonStarter: 3 } };
  expect(() => defineSimulation({ ...toy, seats: { ...toy.seats, roles } })).toThrow(
    "seats.roles.dog.pythonStarter: expected text, found 3",
  );
});

it.each(["chase.js", "python/chase.py"])("wins the arena with the example %s", async (name) => {
  const controller = [`docs/examples/controllers/${name}`];
  for (const seed of [1, 2, 3]) {
    const seating = accepted(await seatsFromFlags(arena, { seed }, { controller }));
    expect((await played(arena, seating, 6000)).world.outcome.result).toBe("won");
  }
});
