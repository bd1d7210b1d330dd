import * as c from "./codec.js";
import { budgetsOf } from "./controllers/budget.js";
import { digest } from "./digest.js";
import type { Seated } from "./seats.js";

/** A user's controller: its source files by relative path, and the one that exports `act`. */
export const Script = c.struct({ entry: c.string, files: c.dictionary(c.string) });
export type Script = c.TypeOf<typeof Script>;

/** What a script may spend: steps in each turn, and counted seconds in the whole match. */
const BUDGETS = { budget: c.integer(1), matchBudget: c.integer(1) };

/** A controller that runs the same in the page and in Node. */
export const ControllerSpec = c.union(
  c.struct({ type: c.choice("builtIn"), name: c.string }),
  c.struct({ type: c.choice("script"), name: c.string, script: Script, ...BUDGETS }),
);
export type ControllerSpec = c.TypeOf<typeof ControllerSpec>;
export type ScriptSpec = Extract<ControllerSpec, { type: "script" }>;

/** How a recording's header names a spec. */
export const seatedAs = (spec: ControllerSpec, seat: number): Seated =>
  spec.type === "script"
    ? { seat, name: spec.name, hash: digest(spec.script), ...budgetsOf(spec) }
    : { seat, name: spec.name };

/** What the page opens with, when the command line serves it. */
export const Launch = c.struct(
  {},
  {
    simulation: c.string,
    scenario: c.json,
    seed: c.integer(0),
    seating: c.list(c.struct({ seat: c.integer(0), spec: ControllerSpec })),
    /** The server has a recording at `./recording`, to be opened at this tick. */
    recording: c.struct({ name: c.string, tick: c.integer(0) }),
    /** The server sends a new Launch on `./changes` whenever a controller's file is saved. */
    watching: c.boolean,
  },
);
export type Launch = c.TypeOf<typeof Launch>;
