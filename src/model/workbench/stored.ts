/** What the page keeps in the browser. Changing a shape here needs a migration. */
import * as c from "../codec.js";

const Feat = c.struct({ value: c.number(), text: c.string });

/** Each shelf is a set of localStorage items, one for each key, so two tabs never undo each other. */
export const SHELVES = {
  /** Personal bests, by simulation and scenario. */
  bests: Feat,
  /** The Code panel's source, by simulation and role. */
  sources: c.string,
};

export type Shelves = {
  readonly [K in keyof typeof SHELVES]: Readonly<Record<string, c.TypeOf<(typeof SHELVES)[K]>>>;
};

/** A saved run's row in the list. Its recording is stored beside it, in pieces. */
export const SavedRun = c.struct({
  key: c.string,
  simulation: c.string,
  seed: c.integer(0),
  ticks: c.integer(0),
  result: c.nullable(c.string),
  detail: c.string,
  /** Milliseconds since 1970. */
  savedAt: c.number(),
});
export type SavedRun = c.TypeOf<typeof SavedRun>;
