/** What a click in a simulation's view, or its `ui.update`, can ask of the workbench. */
import * as E from "fp-ts/lib/Either.js";
import * as c from "./codec.js";
import { readJson } from "./json-data.js";
import { Input } from "./message.js";
import { problemOf, type Result } from "./problem.js";

const Press = c.struct({
  type: c.choice("press"),
  button: c.choice("pause", "step", "restart", "newMap", "saveScenario"),
});
const Amend = c.struct({ type: c.choice("amend"), fields: c.dictionary(c.json) });
const Save = c.struct(
  { type: c.choice("save"), name: c.string, text: c.string },
  { pick: c.boolean },
);
const AnyIntent = c.union(
  Input,
  c.struct({ type: c.choice("ui"), event: c.json }),
  Press,
  Amend,
  Save,
);

/**
 * - An input goes to the World, and is recorded.
 * - `ui` goes to the simulation's `ui.update`.
 * - `press` presses one of the workbench's buttons.
 * - `amend` changes these fields of the scenario, and starts over with the same seed.
 * - `save` downloads a file. With `pick`, the user chooses where, if the browser has a chooser.
 */
export type Intent<Event = never> =
  | Input
  | { readonly type: "ui"; readonly event: Event }
  | c.TypeOf<typeof Press | typeof Amend | typeof Save>;

const onlyFinite = (_: string, value: unknown): unknown => {
  if (typeof value === "number" && !Number.isFinite(value))
    throw new Error(`a recording cannot hold ${value}`);
  return value;
};

/** The input as a recording will give it back, so that a replay folds just what the run did. */
const asRecorded = (input: Input): Result<Input> => {
  const text = E.tryCatch(() => JSON.stringify(input, onlyFinite), problemOf);
  const stored = E.flatMap(text, (line) => readJson(line));
  return E.flatMap(stored, (value) => c.decode(Input, value));
};

/** A simulation may be written in plain JavaScript, so what its view sends is checked. */
export const checkIntent = (value: unknown): Result<Intent<unknown>> =>
  E.flatMap(c.decode(AnyIntent, value), (intent): Result<Intent<unknown>> =>
    Input.is(intent) ? asRecorded(intent) : E.right(intent),
  );
