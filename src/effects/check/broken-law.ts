import fc from "fast-check";
import { problemOf } from "../../model/problem.js";
import type { Simulation } from "../../model/simulation.js";
import { labelled } from "../testing/findings.js";
import { laws } from "../testing/laws.js";

/** A law looks at every World of a run, and a broken one seldom hides, so a few runs will do. */
const RUNS = 8;

/** The first law that a simulation breaks, as lines of a report. Empty if it keeps them all. */
export const firstBrokenLaw = async (simulation: Simulation, seed: number): Promise<string[]> => {
  for (const [name, law] of Object.entries(laws(simulation))) {
    const { failed, errorInstance } = await fc.check(law, {
      seed,
      numRuns: RUNS,
      endOnFailure: true,
    });
    if (failed)
      return labelled("FAILED", [`the law that ${name}`, problemOf(errorInstance).message]);
  }
  return [];
};
