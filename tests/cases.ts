import { join } from "node:path";

/**
 * The original courses' test data is not ours to distribute. Tests that use it read the folder that
 * TICKFOLD_CASES names, and are skipped without it.
 */
export const hasCases = Boolean(process.env.TICKFOLD_CASES);

export const casePath = (...parts) => join(process.env.TICKFOLD_CASES ?? "", ...parts);
