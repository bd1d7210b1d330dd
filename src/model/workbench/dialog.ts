/** What can lie over the page: one dialog, and one notice. */
import type { Moment } from "../recording/history.js";
import type { Simulation } from "../simulation.js";
import type { Clip } from "./clip.js";
import type { Link } from "./link.js";
import type { Run } from "./run.js";

export interface Notice {
  readonly text: string;
  readonly tone: "info" | "error";
}

/** A run whose head has yet to be folded. The present run stays until that is done. */
export interface Loading {
  readonly type: "loading";
  readonly run: Run;
  readonly reached: Moment;
  readonly showTick: number;
  /** With "race", the user starts on its map, and it is their ghost. */
  readonly next: "stay" | "play" | "race";
  /** What to tell the user once it is on show. */
  readonly remarks: readonly string[];
  /** What a link says that the head's digest is. */
  readonly digest: string | null;
}

/** A shared run, none of which runs until the user accepts it. */
export interface LinkOffer {
  readonly type: "link";
  readonly link: Link;
  readonly simulation: Simulation;
}

export type Dialog =
  | { readonly type: "help" | "challenges" }
  /** There is no link if the run is too long for one. */
  | { readonly type: "share"; readonly link: string | null; readonly clip: Clip }
  | LinkOffer
  | Loading;
