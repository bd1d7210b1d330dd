import { expect, it } from "vitest";
import { simulations } from "../../src/index.js";
import { entryOf, loadById } from "../../src/model/catalogue.js";
import { catalogue } from "../../src/simulations.js";
import { accepted, refusal } from "../results.js";

it("tells of the library's simulations, in their order, what they say of themselves", () => {
  const summary = ({ load: _, loadTasks: __, ...rest }) => rest;
  expect(catalogue.map(summary)).toEqual(simulations.map(entryOf).map(summary));
});

it.each(simulations)("loads $id by its id", async (simulation) => {
  expect(accepted(await loadById(catalogue, simulation.id))).toBe(simulation);
});

it("loads nothing for an unknown id, and suggests the nearest", async () => {
  const unloadable = catalogue.map((entry) => ({ ...entry, load: expect.unreachable }));
  expect(refusal(await loadById(unloadable, "landr"))).toMatch(/"landr".*lander/);
});
