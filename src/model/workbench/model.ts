/** The workbench is an Elm program too. This is all of its state. */
import type { ControllerSpec } from "../launch.js";
import type { Point } from "../maths.js";
import type { Random } from "../random.js";
import type { Moment } from "../recording/history.js";
import type { Simulation } from "../simulation.js";
import type { Camera, Size } from "./camera.js";
import type { Form } from "./form.js";
import type { Link } from "./link.js";
import type { Command, DatedRun, Notice, Panel } from "./messages.js";
import type { Run } from "./run.js";
import type { Shelves } from "./stored.js";

/** Multiples of a simulation's own rate. */
export const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, Infinity];
export const NORMAL_SPEED = SPEEDS.indexOf(1);

/** Who a user has put in a seat. Without a spec it is left to a person or a rule. */
export interface Choice {
  readonly role: string;
  readonly spec: ControllerSpec | null;
}

/** One sample for each tick of a stretch that ends at the cursor. */
export interface Trail<A> {
  /** What it is a trail of. Another subject starts it afresh. */
  readonly subject: string;
  readonly end: Moment;
  readonly samples: readonly A[];
}

export type Readings = Readonly<Record<string, number | string>>;

/** A run whose head has yet to be folded. The present run stays until that is done. */
export interface Loading {
  readonly run: Run;
  readonly reached: Moment;
  readonly showTick: number;
  readonly thenPlay: boolean;
  readonly notice: Notice | null;
  /** What a link says that the head's digest is. */
  readonly digest: string | null;
}

export type Dialog =
  | { readonly type: "help" }
  | { readonly type: "share"; readonly link: string | null }
  | { readonly type: "link"; readonly link: Link; readonly simulation: Simulation };

export interface Finger extends Point {
  readonly id: number;
  readonly start: Point;
  readonly hasMoved: boolean;
  /** What its moves go to. */
  readonly drives: "camera" | "world" | "ui";
}

/** A simulation as it was left. */
export type Sitting = Pick<
  Model,
  "run" | "cursor" | "ui" | "choices" | "camera" | "selection" | "role" | "branches" | "mode"
>;

export interface Model {
  readonly simulations: readonly Simulation[];
  /** The page's own address, for links. */
  readonly address: string;
  /** For new maps. */
  readonly random: Random;
  /** In place of each simulation's own. */
  readonly tickRate: number | null;

  readonly run: Run;
  /** The futures that were left by branching. */
  readonly branches: readonly Run[];
  /** The other simulations that have been visited, by id. */
  readonly parked: ReadonlyMap<string, Sitting>;
  readonly nextRunId: number;
  readonly choices: ReadonlyMap<number, Choice>;

  /** What is shown. While it is the head, the run is live. */
  readonly cursor: Moment;
  /** A seek that is too long for one frame. The cursor stays until it arrives. */
  readonly seeking: { readonly tick: number; readonly reached: Moment } | null;
  readonly loading: Loading | null;
  /** "ready" waits for the first key or click. "ended" is a run that its player has quit. */
  readonly mode: "ready" | "playing" | "paused" | "ended";
  /** An index into SPEEDS. */
  readonly speed: number;
  /** The ticks that the clock or the Step button has called for, with the fraction left over. */
  readonly due: number;
  /** Null once the user has put the ending's card away. */
  readonly ending: { readonly isBest: boolean } | null;

  /** The simulation's own state. */
  readonly ui: unknown;
  readonly camera: Camera;
  readonly stage: Size;
  readonly fingers: readonly Finger[];
  readonly selection: number | null;
  readonly past: Trail<unknown> | null;
  readonly plot: Trail<Readings> | null;

  readonly panel: Panel;
  readonly form: Form;
  /** The paths that are open in the World's tree, each with the page of its children in view. */
  readonly unfolded: Readonly<Record<string, number>>;
  /** The role whose source the Code panel shows. */
  readonly role: string;
  readonly savedRuns: readonly DatedRun[] | null;
  /** The key of the saved run whose Delete has been pressed once. */
  readonly doomed: string | null;
  readonly shelves: Shelves;
  readonly dialog: Dialog | null;
  readonly notice: Notice | null;

  /** What the last message asked the outside to do. */
  readonly commands: readonly Command[];
}

export const commanding = (model: Model, command: Command): Model => ({
  ...model,
  commands: [...model.commands, command],
});

export const noticing = (model: Model, text: string, tone: Notice["tone"] = "info"): Model => ({
  ...model,
  notice: { text, tone },
});
