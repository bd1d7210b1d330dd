/** How a run is tried, and what that costs. */
import type { Opening } from "../simulation.js";
import type { Step, Trial } from "./trial.js";

export interface Examiner {
  /** Whether controllers send the messages, so that steps can only say for how long. */
  readonly isDriven: boolean;
  /** Null if the run proves nothing. `known` is the failure that it is meant to repeat. */
  examine(opening: Opening, steps: readonly Step[], known?: Trial): Promise<Trial | null>;
  /** The work done so far. It is counted, not timed, so that every machine finds the same. */
  work(): number;
}

/** Work is counted in bodies that go through a message. These are what other things cost. */
export const COST = { message: 5, startPerBody: 4, builtIn: 20, answer: 100, seat: 5000 };
/** What one run may take. The larger a World, the sooner its runs are cut off. */
export const RUN_WORK = { streamed: 100_000, driven: 2_000_000 };
export const FEWEST_TICKS = 5;

export const workOf = ({ bodies, messages }: Trial): number =>
  (bodies + COST.message) * (messages.length + COST.startPerBody);
