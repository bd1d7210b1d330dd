/**
 * Property tests for any simulation, on fast-check. The page never loads this.
 * @module tickfold/testing
 */
export { invariants, laws } from "./effects/testing/laws.js";
export type { Law } from "./effects/testing/laws.js";
export { playRun, runs, scenarios, steps } from "./effects/testing/runs.js";
export type { Run, RunOptions, Step } from "./effects/testing/runs.js";
export { valuesOf } from "./effects/testing/values.js";
