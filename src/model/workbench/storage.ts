/** What the page keeps in the browser. Changing a stored shape needs a migration. */
import * as c from "../codec.js";

const Best = c.struct({ value: c.number(), text: c.string });
export type Best = c.TypeOf<typeof Best>;

/** Each key of a collection is a localStorage item of its own, so two tabs never undo each other. */
export const COLLECTIONS = {
  /** Personal bests, by simulation and scenario. */
  bests: Best,
  /** The Code panel's source, by simulation and role. */
  sources: c.string,
};

export type Collections = {
  readonly [K in keyof typeof COLLECTIONS]: Readonly<
    Record<string, c.TypeOf<(typeof COLLECTIONS)[K]>>
  >;
};

/** One value with its place in the collections. */
export type StoredItem = {
  readonly [K in keyof Collections]: {
    readonly collection: K;
    readonly key: string;
    readonly value: Collections[K][string];
  };
}[keyof Collections];

/** A saved run's row in the list. Its recording is stored beside it, in pieces. */
export const SavedRun = c.struct({
  key: c.string,
  simulation: c.string,
  seed: c.integer(0),
  ticks: c.integer(0),
  result: c.nullable(c.string),
  detail: c.string,
  /** Milliseconds since 1970. */
  savedAt: c.number(),
});
export type SavedRun = c.TypeOf<typeof SavedRun>;

export type DatedRun = SavedRun & { readonly when: string };
export type SavedRunAction = "open" | "download" | "delete";

export type SavedRuns =
  | { readonly type: "unread" }
  | {
      readonly type: "listed";
      readonly runs: readonly DatedRun[];
      /** The key of the run whose Delete has been pressed once. */
      readonly pendingDelete: string | null;
    };

export interface Storage {
  readonly bests: Collections["bests"];
  readonly savedRuns: SavedRuns;
}

export type StorageMsg =
  | { readonly type: "newBest"; readonly key: string; readonly best: Best }
  | { readonly type: "savedRuns"; readonly runs: readonly DatedRun[] }
  | { readonly type: "savedRun"; readonly action: SavedRunAction; readonly key: string };
