import fc from "fast-check";
import { invariants, laws } from "tickfold/testing";
import { it } from "vitest";
import { vehicles } from "./index.js";

const all = Object.entries({ ...laws(vehicles), ...invariants(vehicles) });
it.each(all)("%s", (_, law) => fc.assert(law));
