import fc from "fast-check";

// Seeded, so a failure repeats. TICKFOLD_SEED and TICKFOLD_RUNS search further.
fc.configureGlobal({
  seed: Number(process.env.TICKFOLD_SEED ?? 1),
  numRuns: Number(process.env.TICKFOLD_RUNS ?? 100),
});

// Reading extra certificates triples the time that Node takes to start, and only npm needs them.
process.env.CA_CERTS_FOR_NPM ??= process.env.NODE_EXTRA_CA_CERTS ?? "";
delete process.env.NODE_EXTRA_CA_CERTS;
