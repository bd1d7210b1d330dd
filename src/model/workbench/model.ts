/** The workbench is an Elm program too. Its state is made of parts, each with an update of its own. */
import type { Catalogue } from "../catalogue.js";
import type { Random } from "../random.js";
import type { Camera, Framing } from "./camera.js";
import type { CatchUp, Shortfall } from "./catch-up.js";
import type { Challenges } from "./challenges.js";
import type { Code } from "./code.js";
import type { Command } from "./commands.js";
import type { Dialog, Notice } from "./dialog.js";
import type { Form } from "./form.js";
import type { Ghost } from "./ghost.js";
import type { Inspector } from "./inspector.js";
import type { Msg } from "./messages.js";
import type { Panel } from "./panels.js";
import type { Run } from "./run.js";
import type { Storage } from "./storage.js";
import type { Timeline } from "./timeline.js";

/** What stays the same for as long as the page is open, unless the user's own module is saved. */
export interface Setup {
  readonly catalogue: Catalogue;
  /** The page's own address, for links. */
  readonly address: string;
  /** Ticks a second, in place of each simulation's own rate. */
  readonly tickRate: number | null;
  /** What the page has a list of tasks for, if anything. */
  readonly ladder: "challenges" | "assignment" | null;
}

/** A simulation as it was left while the user visits another. */
export interface SuspendedRun
  extends
    Pick<Model, "run" | "branches" | "timeline" | "inspector" | "form">,
    Pick<Code, "role" | "challenge" | "requests"> {
  readonly framing: Framing;
}

export interface Model {
  readonly setup: Setup;
  /** Gives the seeds of new maps. */
  readonly random: Random;
  readonly nextRunId: number;

  readonly run: Run;
  /** The futures that were left by branching. */
  readonly branches: readonly Run[];
  readonly ghost: Ghost | null;
  readonly catchUp: CatchUp | null;
  readonly shortfall?: Shortfall;
  /** By the id of the simulation. */
  readonly suspended: ReadonlyMap<string, SuspendedRun>;
  /** The id of the simulation that the user has asked for, while its code is being fetched. */
  readonly awaited: string | null;

  readonly timeline: Timeline;
  readonly camera: Camera;
  readonly inspector: Inspector;
  readonly form: Form;
  readonly code: Code;
  readonly challenges: Challenges;
  readonly storage: Storage;

  readonly panel: Panel;
  readonly dialog: Dialog | null;
  readonly notice: Notice | null;

  /** The messages that wait, in order, for the on-demand code to be fetched. The clock waits too. */
  readonly backlog: readonly Msg[];
  /** What the last message asked the outside to do. */
  readonly commands: readonly Command[];
}

export const withCommand = (model: Model, ...commands: readonly Command[]): Model => ({
  ...model,
  commands: [...model.commands, ...commands],
});

export const withNotice = (model: Model, text: string, tone: Notice["tone"] = "info"): Model => ({
  ...model,
  notice: { text, tone },
});

export const focusScene = (model: Model): Model => withCommand(model, { type: "focusScene" });
