import fc from "fast-check";

// Seeded, so a failure repeats. TICKFOLD_SEED and TICKFOLD_RUNS search further.
fc.configureGlobal({
  seed: Number(process.env.TICKFOLD_SEED ?? 1),
  numRuns: Number(process.env.TICKFOLD_RUNS ?? 100),
});
