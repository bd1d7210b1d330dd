/** What the user is looking into: a body, parts of the World's tree, and the recent past. */
import type { Moment } from "../recording/history.js";

/** One sample for each tick of a stretch that ends at the cursor. */
export interface Trail<A> {
  /** What it is a trail of. Another subject starts it afresh. */
  readonly subject: string;
  readonly end: Moment;
  readonly samples: readonly A[];
}

export type Readings = Readonly<Record<string, number | string>>;

export interface Inspector {
  /** The id of the selected body. */
  readonly selection: number | null;
  /** The paths that are open in a tree or a list, each with the page of its items in view. */
  readonly unfolded: Readonly<Record<string, number>>;
  /** The latest Worlds, while a view wants them. */
  readonly past: Trail<unknown> | null;
  /** The selected body's latest readings, while they are on show. */
  readonly plot: Trail<Readings> | null;
}

export type InspectorMsg =
  | { readonly type: "select"; readonly id: number | null }
  /** With no page, it folds the path. */
  | { readonly type: "unfold"; readonly path: string; readonly page: number | null };

export const NOTHING_INSPECTED: Inspector = {
  selection: null,
  unfolded: { "observation/readings": 0 },
  past: null,
  plot: null,
};
