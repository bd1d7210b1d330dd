/** What a user's controller may spend. docs/controllers.md lists these limits for users. */
const KB = 1024;
const MB = 1024 * KB;

/** A step is a function call or a branch. An engine reports after every so many. */
export const STEPS_PER_POLL = 10_000;

/**
 * One step can hide any amount of work, such as a search of a long list, so the engine also burns
 * fuel for all that it does. An ordinary machine burns about this much in a second.
 */
export const FUEL_PER_SECOND = 700_000_000;

export interface Budgets {
  /** Steps for each turn. */
  readonly budget: number;
  /** Counted seconds for the whole match. */
  readonly matchBudget: number;
}

export const DEFAULT_BUDGETS: Budgets = { budget: 10_000_000, matchBudget: 60 };
export const MAX_BUDGETS: Budgets = { budget: 1_000_000_000, matchBudget: 1_000_000 };

/** Just the budgets, with a default for any that is left out. */
export const budgetsOf = (given: Partial<Budgets>): Budgets => ({
  budget: given.budget ?? DEFAULT_BUDGETS.budget,
  matchBudget: given.matchBudget ?? DEFAULT_BUDGETS.matchBudget,
});

/** A turn's counted seconds. A microsecond a step is many times what ordinary code takes. */
export const secondsPerTurn = (budget: number): number => 3 + budget / 1_000_000;

export const MAX_MEMORY_BYTES = 64 * MB;

export const MAX_SOURCE_BYTES = 1 * MB;
export const MAX_SOURCE_FILES = 200;

/** These four are for one call. Lengths are in characters. */
export const MAX_ACTION_LENGTH = 65_536;
export const MAX_LOG_LINES = 100;
export const MAX_LOG_LENGTH = 8000;
export const MAX_DRAWINGS = 500;
