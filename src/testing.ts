/**
 * Property tests for any simulation, on fast-check. The page never loads this.
 * @module tickfold/testing
 */
export { invariants, laws } from "./effects/testing/laws.js";
export type { Law } from "./effects/testing/laws.js";
export { playRun, runs, scenarios, steps } from "./effects/testing/runs.js";
export type { Run, RunOptions } from "./effects/testing/runs.js";
export { valuesOf } from "./effects/testing/values.js";
export { search } from "./effects/testing/search.js";
export type { Failure, Findings, SearchOptions } from "./effects/testing/search.js";
export type { Breach, Step, Trial } from "./model/search/trial.js";
export { contender } from "./effects/testing/contenders.js";
export type { Contender } from "./effects/testing/contenders.js";
export { inWords } from "./effects/testing/findings.js";
export { recordingOf } from "./model/recording/recorder.js";
