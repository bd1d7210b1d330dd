import { expect, it } from "vitest";
import { simulations, start } from "../../src/index.js";
import { refereeState } from "../../src/labyrinth.js";
import { ownerOfFile } from "../../src/model/file-owner.js";
import { parseScenarioFile } from "../../src/model/scenario-file.js";
import { scenarioFileText } from "../../src/model/scenario-text.js";
import { opening } from "../../src/model/simulation.js";
import { catalogue } from "../../src/simulations.js";
import { accepted, refusal } from "../results.js";

const named = Object.fromEntries(simulations.map((simulation) => [simulation.id, simulation]));
const STATE = refereeState(accepted(start(named.labyrinth)));
const ownerOf = async (text, shown) => (await ownerOfFile(catalogue, named[shown], text)).id;

it.each([
  ["arena", '{"entities": [{"type": "robot", "x": 50, "y": 50}]}'],
  ["arena", '{"robots": 3}'],
  ["arena", '{"superBots": 2, "obstacels": 3}'],
  ["goofballs", '{"robots": []}'],
  ["cars", '{"cars": 2, "width": 900}'],
  ["lander", "0 400\r\n640 400\r\n"],
  ["lander", "0 400\n640 four hundred\n"],
  ["lander", '{"gravity": 2}'],
  ["labyrinth", JSON.stringify(STATE, null, 2)],
  ["labyrinth", JSON.stringify({ ...STATE, spare: null })],
  ...simulations.map((each) => [each.id, scenarioFileText(each, accepted(opening(each)))]),
])("gives file %# to %s, whichever is on show", async (owner, text) => {
  for (const { id } of simulations) expect(await ownerOf(text, id)).toBe(owner);
});

it.each([
  ["cars", '{"width": 900}'],
  ["arena", '{"players": 2}'],
  ["cars", "{}"],
  ["cars", "Dear all,"],
  ["arena", '{"robots": 3,}'],
])("leaves with %s the doubtful file %s", async (shown, text) =>
  expect(await ownerOf(text, shown)).toBe(shown),
);

it.each([
  ["labyrinth", JSON.stringify({ ...STATE, spare: null }), "spare"],
  ["labyrinth", '{"rws": 3}', 'did you mean "rows"'],
  ["labyrinth", '{"goals": "many"}', "goals: expected a whole number"],
  ["lander", '{"gravty": 3}', 'did you mean "gravity"'],
  ["lander", "x y\n0 400", "line 1: expected a number for x"],
  ["arena", '{"seed": -1}', "seed: expected a whole number"],
  ["arena", '{"robots": 3, "entities": []}', 'robots: "entities" takes its place'],
])("names the mistake in %s's file %#", (id, text, cause) =>
  expect(refusal(parseScenarioFile(named[id], text))).toContain(cause),
);

it("reads a scenario that lists every field, used or not", () => {
  const { scenario } = accepted(opening(named.arena, { scenario: { robots: 3 } }));
  const text = JSON.stringify({ ...scenario, entities: [] });
  expect(accepted(parseScenarioFile(named.arena, text)).scenario.entities).toEqual([]);
});

it.each(simulations)("saves the seed of $id, which an explicit one comes before", (simulation) => {
  const first = accepted(opening(simulation, { seed: 77 }));
  const scenario = JSON.parse(scenarioFileText(simulation, first));
  expect(accepted(opening(simulation, { scenario }))).toEqual(first);
  expect(accepted(opening(simulation, { scenario, seed: 5 })).seed).toBe(5);
});
