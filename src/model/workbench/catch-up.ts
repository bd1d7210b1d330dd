/** A run that is being played again after a save, as far as the run before it had got. */
import type { Stamped } from "../recording/history.js";
import type { Model } from "./model.js";

/** The run to play again, and where the user was in it. */
export type Guide = Pick<Model, "run" | "timeline">;

/** A run that ended before its guide did, as one with a typo does. The next save tries that guide again. */
export interface Shortfall {
  readonly run: Model["run"];
  readonly guide: Guide;
}

export interface CatchUp {
  readonly runId: number;
  readonly guide: Guide;
  /** What is brought back if the new code fails on the way. */
  readonly before: Pick<Model, "setup" | "run" | "branches" | "timeline" | "code" | "form">;
  /** The inputs that no controller will give afresh, and how many of them have been sent. */
  readonly inputs: readonly Stamped[];
  readonly sent: number;
}

export const usingOldFiles = (cause: string): string =>
  `The page is using your files as they were before: ${cause}`;
