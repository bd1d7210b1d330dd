/** What the page keeps in the browser. Changing a stored shape needs a migration. */
import * as c from "../codec.js";
import { Scores } from "./challenges.js";
import type { SavedRun } from "./saved-run.js";

const Best = c.struct({ value: c.number(), text: c.string });
export type Best = c.TypeOf<typeof Best>;

/** Each key of a collection is a localStorage item of its own, and every open tab follows it. */
export const COLLECTIONS = {
  /** Personal bests, by simulation and scenario. */
  bests: Best,
  /** The Code panel's sources, filed as `sources.ts` says. */
  sources: c.string,
  /** How each challenge last scored. */
  scores: Scores,
};

export type Collections = {
  readonly [K in keyof typeof COLLECTIONS]: Readonly<
    Record<string, c.TypeOf<(typeof COLLECTIONS)[K]>>
  >;
};

/** New values by key. Null removes a key. */
export type Changes<A> = Readonly<Record<string, A | null>>;

export const withChanges = <A>(
  values: Readonly<Record<string, A>>,
  changes: Changes<A>,
): Readonly<Record<string, A>> =>
  Object.fromEntries(
    Object.entries({ ...values, ...changes }).flatMap(([key, value]) =>
      value === null ? [] : [[key, value]],
    ),
  );

/** What another tab has stored or removed. */
export interface StoredElsewhere {
  readonly type: "storedElsewhere";
  readonly changes: { readonly [K in keyof Collections]: Changes<Collections[K][string]> };
}

/** One value with its place in the collections. Null removes it. */
export type StoredItem = {
  readonly [K in keyof Collections]: {
    readonly collection: K;
    readonly key: string;
    readonly value: Collections[K][string] | null;
  };
}[keyof Collections];

export type DatedRun = SavedRun & { readonly when: string };
export type SavedRunAction = "open" | "ghost" | "download" | "delete";

export interface Storage {
  readonly bests: Collections["bests"];
  readonly scores: Collections["scores"];
  /** The offers of a best as a ghost that have come to nothing, as those from version 0.1.0 do. */
  readonly bestsWithoutRuns: readonly string[];
  /** Null until they have been listed. */
  readonly savedRuns: readonly DatedRun[] | null;
  /** How many of this visit's runs the browser has refused to keep in full. */
  readonly unsavedRuns: number;
  /** The key of the saved run or earlier source that the user is being asked about deleting. */
  readonly pendingDelete: string | null;
  /** Why the files that the command line watches cannot be used as they now are. */
  readonly diskProblem: string | null;
}

export const storageOf = ({ bests, scores }: Collections): Storage => ({
  bests,
  scores,
  bestsWithoutRuns: [],
  savedRuns: null,
  unsavedRuns: 0,
  pendingDelete: null,
  diskProblem: null,
});

export type StorageMsg =
  | StoredElsewhere
  | { readonly type: "newBest"; readonly key: string; readonly best: Best }
  | { readonly type: "newScores"; readonly key: string; readonly scores: Scores }
  | { readonly type: "savedRuns"; readonly runs: readonly DatedRun[] }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string }
  | { readonly type: "unsavedRuns"; readonly count: number }
  | { readonly type: "pendingDelete"; readonly key: string | null }
  | { readonly type: "diskProblem"; readonly text: string | null };
