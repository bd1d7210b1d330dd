/** What a user's controller may spend. docs/controllers.md lists these limits for users. */
const KB = 1024;
const MB = 1024 * KB;

/** A step is a function call or a branch. QuickJS reports after every so many. */
export const STEPS_PER_POLL = 10_000;

/** Steps for one call of `act`. */
export const DEFAULT_BUDGET = 10_000_000;
export const MAX_BUDGET = 1_000_000_000;

/**
 * One step can hide any amount of work, such as a search of a long string, so the clock backs the
 * budget up. A microsecond a step is many times what ordinary code takes.
 */
export const backstopMs = (budget: number): number => 3000 + Math.ceil(budget / 1000);

export const MAX_MEMORY_BYTES = 32 * MB;
/** About 700 calls deep. At twice this, a Chromium worker's own stack overflows first. */
export const MAX_STACK_BYTES = 128 * KB;

export const MAX_SOURCE_BYTES = 1 * MB;
export const MAX_SOURCE_FILES = 200;

/** These four are for one call. Lengths are in characters. */
export const MAX_ACTION_LENGTH = 65_536;
export const MAX_LOG_LINES = 100;
export const MAX_LOG_LENGTH = 8000;
export const MAX_DRAWINGS = 500;
