/** A scenario file as the message that opens it. */
import * as E from "fp-ts/lib/Either.js";
import { overriddenIn, rowsOf, type Values } from "../fields.js";
import { within, type Result } from "../problem.js";
import { parseScenarioFile } from "../scenario-file.js";
import type { Simulation } from "../simulation.js";
import { listed, quoted } from "../words.js";
import type { ScenarioRead } from "./messages.js";

/** A file that holds every field may have values that another takes the place of. */
const unusedRemark = ({ fields }: Simulation, scenario: Values): string => {
  const rows = rowsOf(fields);
  const unused = overriddenIn(fields, scenario).filter(
    (name) => scenario[name] !== rows[name].default,
  );
  return unused.length === 0
    ? ""
    : ` Its "${rows[unused[0]].unless}" takes the place of its ${listed(unused.map(quoted), "and")}.`;
};

export const readScenarioText = (
  simulation: Simulation,
  name: string,
  text: string,
): Result<ScenarioRead> => {
  const read = within(name)(parseScenarioFile(simulation, text));
  if (E.isLeft(read)) return read;
  const { seed, filled } = read.right;
  const scenario: Values = Object(read.right.scenario);
  return E.right({
    type: "scenarioFile",
    name,
    simulation,
    fields: filled === undefined ? scenario : { [filled]: scenario[filled] },
    isWhole: filled === undefined,
    seed,
    remark: `Opened ${name}.${unusedRemark(simulation, scenario)}`,
  });
};
