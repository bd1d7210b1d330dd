import fc from "fast-check";
import { describe, it } from "vitest";
import { simulations } from "../src/index.js";
import { invariants, laws } from "../src/testing.js";

/** A law looks at every World of a run, so a quarter of the usual runs goes a long way. */
const numRuns = Math.ceil(fc.readConfigureGlobal().numRuns / 4);

describe.each(simulations)("$id", (simulation) => {
  it.each(Object.entries(laws(simulation)))("law: %s", (_, law) => fc.assert(law, { numRuns }));
  it.each(Object.entries(invariants(simulation)))("%s", (_, law) => fc.assert(law, { numRuns }));
});
