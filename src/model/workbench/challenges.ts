/** Challenges: tasks that a student picks from a list, solves in the Code panel and scores. */
import type { Worth } from "../assignment/points.js";
import type { Seeds } from "../batch/seeds.js";
import * as c from "../codec.js";
import type { ScriptSpec } from "../launch.js";
import type { PlayableSource } from "../modules/source.js";
import type { Task } from "../task.js";

export interface Challenge {
  /** What the page's address calls it. */
  readonly id: string;
  readonly task: Task;
  readonly source: PlayableSource;
  readonly seeds: Seeds;
  /** Where its scores are filed in the browser. */
  readonly scoresKey: string;
  /** Where the student's source is filed. Tasks that are graded on one file share it. */
  readonly sourceKey: string;
  /** The name of the student's file, without its extension. */
  readonly file: string;
  /** Null unless it is part of an assignment. */
  readonly worth: Worth | null;
}

export interface Ladder {
  readonly title: string;
  readonly challenges: readonly Challenge[];
  /** What the tasks that only the grader has are worth. */
  readonly hiddenPoints: number;
}

/** How one seed went. */
export const SeedScore = c.struct({ seed: c.integer(0), score: c.number(), ending: c.string });
export type SeedScore = c.TypeOf<typeof SeedScore>;

/** The last time that a challenge was run on all its seeds. */
export const Scores = c.struct({
  /** The digest of the task, the seeds and the script. */
  version: c.string,
  seeds: c.list(SeedScore),
  /** The highest mean that it has ever had. */
  best: c.number(),
});
export type Scores = c.TypeOf<typeof Scores>;

/** A script that is to be run on all of a challenge's seeds. */
export interface ScoringJob {
  readonly challenge: Challenge;
  readonly spec: ScriptSpec;
}

export interface Challenges {
  /** Null until it has been fetched. */
  readonly ladder: Ladder | null;
  /** The workers run for as long as this is the same list. */
  readonly jobs: readonly ScoringJob[];
  /** What has come back from those jobs. */
  readonly scored: readonly (SeedScore & { readonly job: ScoringJob })[];
}

export const NO_CHALLENGES: Challenges = { ladder: null, jobs: [], scored: [] };

/** How an address's fragment starts if it names a challenge. */
export const CHALLENGE_PREFIX = "#challenge=";

export type ChallengeMsg =
  | { readonly type: "ladderRead"; readonly ladder: Ladder }
  | { readonly type: "challenge"; readonly challenge: Challenge; readonly seed?: number }
  | { readonly type: "watchSeed"; readonly seed: number }
  | { readonly type: "seedScored"; readonly job: ScoringJob; readonly score: SeedScore }
  | { readonly type: "scoringFailed"; readonly cause: string };
