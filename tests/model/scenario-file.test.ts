import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { arena } from "../../src/arena.js";
import { simulations } from "../../src/index.js";
import { throughJson } from "../../src/model/json-data.js";
import { parseScenario } from "../../src/model/scenario-file.js";
import { scenarioText } from "../../src/model/scenario-text.js";
import { scenarioOf, start } from "../../src/model/simulation.js";
import { textOf } from "../../src/model/text.js";
import { accepted, refusal } from "../results.js";
import { expectValueOrClearRefusal, mutated, SAVINGS, withOddPart } from "./mutations.js";

describe.each(simulations)("a scenario file of $id", (simulation) => {
  const scenario = accepted(scenarioOf(simulation));
  const text = scenarioText(scenario);

  it("means the same however it is saved", () => {
    for (const saved of Object.values(SAVINGS))
      expect(accepted(parseScenario(simulation, textOf(saved(text))))).toEqual(scenario);
  });

  it("when mutated, is read as it stands or clearly refused, and then starts or is refused", () =>
    fc.assert(
      fc.property(fc.oneof(mutated(text), withOddPart(scenario).map(scenarioText)), (changed) =>
        expectValueOrClearRefusal(parseScenario(simulation, changed), (read) => {
          expect(read).toMatchObject(throughJson(JSON.parse(changed)));
          expectValueOrClearRefusal(start(simulation, { scenario: read }), (world) =>
            expect(simulation.World.is(world)).toBe(true),
          );
        }),
      ),
      { numRuns: 3 * fc.readConfigureGlobal().numRuns },
    ));
});

it.each([
  [" \n", "the file is empty; a scenario is a JSON object"],
  ['{"tickfold":1,"simulation":"arena"}\n{"type":"tick"}', "this is a recording, not a scenario"],
  ['"hard"', 'expected an object, found "hard"'],
  ['{"__proto__": {"robots": 1}}', 'unknown field "__proto__"'],
  ['{"width": 1e999}', "width: expected a number above 0, up to 10,000,000, found Infinity"],
  ['{"robots": 100001}', "robots: expected a whole number from 0 to 100,000, found 100001"],
])("refuses %j", (text, message) => expect(refusal(parseScenario(arena, text))).toContain(message));

it("fills in the defaults, and reads -0 as 0", () =>
  expect(accepted(parseScenario(arena, '{"robotSpeed": -0}'))).toMatchObject({
    robotSpeed: 0,
    robots: 8,
  }));
