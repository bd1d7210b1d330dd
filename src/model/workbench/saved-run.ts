import * as c from "../codec.js";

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
