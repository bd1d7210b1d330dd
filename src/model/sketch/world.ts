/** A sketch's World: the user's state, and what Tickfold keeps beside it. */
import * as c from "../codec.js";
import { field, type Fields, type Values } from "../fields.js";
import { Random } from "../random.js";
import { labelFor } from "../words.js";

/** The id of a sketch that was given none. */
export const UNNAMED_SKETCH = "sketch";

/** Each key that is down is true. */
export type Held = Readonly<Record<string, boolean>>;

export interface SketchWorld<State = unknown, Settings = Values> {
  readonly state: State;
  readonly tick: number;
  readonly settings: Settings;
  readonly held: Held;
  readonly random: Random;
  /** What `stopWhen` has said, or null while the run goes on. */
  readonly ending: string | null;
}

export const SketchWorld = c.struct({
  state: c.json,
  tick: c.integer(0),
  settings: c.dictionary(c.json),
  held: c.dictionary(c.boolean),
  random: Random,
  ending: c.nullable(c.string),
});

const codecLike = (usual: unknown): c.Decoder<unknown> =>
  [c.number(), c.boolean, c.string].find(({ is }) => is(usual)) ?? c.json;

/** A scenario's table, with a row of the default's own kind for each setting. */
export const fieldsFor = (settings: Values): Fields<Values> =>
  Object.fromEntries(
    Object.entries(settings).map(([name, usual]) => [
      name,
      field(labelFor(name), codecLike(usual), usual),
    ]),
  );
