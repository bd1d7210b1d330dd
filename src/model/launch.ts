import * as E from "fp-ts/lib/Either.js";
import * as c from "./codec.js";
import { budgetsOf } from "./controllers/budget.js";
import { digest } from "./digest.js";
import { readJson } from "./json-data.js";
import { CompiledModule, PlayableSource } from "./modules/source.js";
import type { Seating } from "./seating.js";
import type { SeatLabel } from "./seats.js";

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

/** How a page knows a NativeSpec, which the command line runs for it. */
const ServedSpec = c.struct({ type: c.choice("served"), name: c.string }, { hash: c.string });
export type ServedSpec = c.TypeOf<typeof ServedSpec>;

/** A controller that only Node can run: another program, or a script outside the sandbox. */
export type NativeSpec =
  | { readonly type: "program"; readonly name: string; readonly startSeconds?: number }
  | {
      readonly type: "trusted";
      readonly name: string;
      readonly script: Script;
      readonly folder: string;
    };

/** How a recording's header names a controller. Only a sandboxed script has budgets. */
export const labelOf = (
  spec: ControllerSpec | NativeSpec | ServedSpec,
  seat: number,
): SeatLabel => ({
  seat,
  name: spec.name,
  ...("hash" in spec && { hash: spec.hash }),
  ...("script" in spec && { hash: digest(spec.script) }),
  ...(spec.type === "script" && budgetsOf(spec)),
});

export const labelsOf = (seating: Seating<ControllerSpec | NativeSpec | ServedSpec>): SeatLabel[] =>
  seating.map(({ seat, spec }) => labelOf(spec, seat));

const PublishedTask = c.struct(
  {
    source: PlayableSource,
    seeds: c.struct({ first: c.integer(0), last: c.integer(0) }),
    points: c.number(),
    full: c.number(),
  },
  { file: c.string },
);

/** What students are given of an assignment. Of the hidden tasks, that is only their points. */
const PublishedAssignment = c.struct({
  title: c.string,
  tasks: c.list(PublishedTask, 1),
  hiddenPoints: c.number(),
});
export type PublishedAssignment = c.TypeOf<typeof PublishedAssignment>;

/** What the page opens with, when the command line serves it or has published it. */
export const Launch = c.struct(
  {},
  {
    simulation: c.string,
    /** The task or the user's module to run, unless it is a built-in simulation by itself. */
    source: PlayableSource,
    /** The page offers nothing else, as a published site does. */
    isAlone: c.boolean,
    assignment: PublishedAssignment,
    scenario: c.json,
    seed: c.integer(0),
    seating: c.list(c.struct({ seat: c.integer(0), spec: c.union(ControllerSpec, ServedSpec) })),
    /** The server has a recording at `./recording`, to be opened at this tick. */
    recording: c.struct({ name: c.string, tick: c.integer(0) }),
    /** The server has a recording at `./ghost`, to be shown as a ghost. */
    ghost: c.struct({ name: c.string }),
    /** The server has a new Launch whenever one of the user's files is saved. */
    watching: c.boolean,
    /** Why the latest save cannot be used. The rest is then from the last one that could. */
    problem: c.string,
    /** What the user should hear of the files, though it stops nothing. */
    notes: c.list(c.string),
  },
);
export type Launch = c.TypeOf<typeof Launch>;

/** The modules that the page will ask its server for. */
export const modulesIn = ({ source, assignment }: Launch): CompiledModule[] =>
  [source, ...(assignment?.tasks ?? []).map((task) => task.source)].filter(CompiledModule.is);

/** Any other text, such as a static server's page for a missing file, asks for nothing. */
export const parseLaunch = (text: string): Launch =>
  E.getOrElse((): Launch => ({}))(E.flatMap(readJson(text), (value) => c.decode(Launch, value)));
