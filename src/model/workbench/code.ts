/** The Code panel: the user's source, and who has been asked to sit where. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import type { LanguageName } from "../controllers/languages.js";
import type { ControllerSpec, ServedSpec, Launch } from "../launch.js";
import type { SeatRequest } from "../seating.js";
import type { Simulation } from "../simulation.js";
import type { PageSpec } from "./run.js";
import { fileNameKey, type Sources } from "./sources.js";
import type { StoredElsewhere } from "./storage.js";

/** Stands for the Code panel's source, as it is whenever a run starts. */
export const PANEL_SOURCE = { type: "panelSource" } as const;

/** What a user can ask to have in a seat. Null leaves the seat to a person or a rule. */
export type RequestedSpec = ControllerSpec | ServedSpec | typeof PANEL_SOURCE | null;

/** By seat. */
export type SeatRequests = ReadonlyMap<number, SeatRequest<NonNullable<RequestedSpec>>>;

export interface Code {
  readonly sources: Sources;
  /** The role whose source is on show. */
  readonly role: string;
  readonly language: LanguageName;
  /** The share of a language's engine that has arrived, while it is being fetched. */
  readonly download: number | null;
  /** For the runs to come. */
  readonly requests: SeatRequests;
}

export type CodeMsg =
  | StoredElsewhere
  | { readonly type: "role"; readonly role: string }
  | { readonly type: "language"; readonly language: LanguageName }
  | { readonly type: "download"; readonly share: number | null }
  | { readonly type: "source"; readonly text: string }
  | { readonly type: "sourceFile"; readonly name: string; readonly text: string }
  | { readonly type: "starterSource" }
  | {
      readonly type: "earlierSource";
      readonly action: "bringBack" | "delete";
      readonly key: string;
    };

/** A file that the command line watches has been saved. */
export interface Relaunch {
  readonly type: "relaunch";
  readonly simulation: Simulation;
  readonly before: Launch;
  readonly after: Launch;
}

/** Where the language that was last chosen is kept, among the sources. */
export const LANGUAGE_KEY = "language";

/** The panel as it is on a first visit to a simulation. */
export const codeFor = ({ seats }: Simulation, sources: Sources): Code => ({
  sources,
  role: Object.keys(seats?.roles ?? {})[0] ?? "",
  language: sources[LANGUAGE_KEY] === "python" ? "python" : "javascript",
  download: null,
  requests: new Map(),
});

/** What the Code panel's controller is called. A user's file may have the same name. */
export const MY_CODE = "my code";
const USUAL_FILE = { javascript: "controller.ts", python: "controller.py" };

/**
 * The key of the source that the panel has for a role. This alone decides which sources are apart:
 * each key has its own text, file name, earlier versions and undo history. A further part, such as
 * a language, is added with a colon and left out at its default, so that stored keys stay as they are.
 */
export const sourceKey = (code: Code, { id }: Simulation, role = code.role): string =>
  `${id}/${role}${code.language === "javascript" ? "" : `:${code.language}`}`;

const BARE_PYTHON = "def act(observation):\n    print(observation)\n";

export const starterOf = (code: Code, { seats }: Simulation, role = code.role): string => {
  const { starter = "", pythonStarter = BARE_PYTHON } = seats?.roles[role] ?? {};
  return code.language === "python" ? pythonStarter : starter;
};

export const sourceOf = (code: Code, simulation: Simulation, role = code.role): string =>
  code.sources[sourceKey(code, simulation, role)] ?? starterOf(code, simulation, role);

export const fileNameOf = (code: Code, simulation: Simulation, role = code.role): string =>
  code.sources[fileNameKey(sourceKey(code, simulation, role))] || USUAL_FILE[code.language];

const panelSpec = (code: Code, simulation: Simulation, role: string): PageSpec => {
  const entry = fileNameOf(code, simulation, role);
  const script = { entry, files: { [entry]: sourceOf(code, simulation, role) } };
  return { type: "script", name: MY_CODE, script, ...DEFAULT_BUDGETS, isFromPanel: true };
};

/** The requests to plan a run's seating from, with the panel's source as it now is. */
export const requestsToPlan = (code: Code, simulation: Simulation): SeatRequest<PageSpec>[] =>
  Array.from(code.requests, ([seat, { role, spec }]) => ({
    seat,
    role,
    spec: spec?.type === "panelSource" ? panelSpec(code, simulation, role) : spec,
  }));
