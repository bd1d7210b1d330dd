/** The Code panel: the user's source, and who has been asked to sit where. */
import { DEFAULT_BUDGETS } from "../controllers/budget.js";
import type { ControllerSpec } from "../launch.js";
import type { SeatRequest } from "../seating.js";
import type { Simulation } from "../simulation.js";
import type { PageSpec } from "./run.js";

/** Stands for the Code panel's source, as it is whenever a run starts. */
export const PANEL_SOURCE = { type: "panelSource" } as const;

/** What a user can ask to have in a seat. Null leaves the seat to a person or a rule. */
export type RequestedSpec = ControllerSpec | typeof PANEL_SOURCE | null;

/** By seat. */
export type SeatRequests = ReadonlyMap<number, SeatRequest<NonNullable<RequestedSpec>>>;

export interface Code {
  /** The source and its file's name for each simulation and role, under the keys given below. */
  readonly sources: Readonly<Record<string, string>>;
  /** The role whose source is on show. */
  readonly role: string;
  /** For the runs to come. */
  readonly requests: SeatRequests;
}

export type CodeMsg =
  | { readonly type: "role"; readonly role: string }
  | { readonly type: "source"; readonly text: string }
  | { readonly type: "sourceFile"; readonly name: string; readonly text: string }
  | { readonly type: "starterSource" }
  | { readonly type: "earlierSource" };

/** The panel as it is on a first visit to a simulation. */
export const codeFor = ({ seats }: Simulation, sources: Code["sources"]): Code => ({
  sources,
  role: Object.keys(seats?.roles ?? {})[0] ?? "",
  requests: new Map(),
});

/** What the Code panel's controller is called. A user's file may have the same name. */
export const MY_CODE = "my code";
const USUAL_FILE = "controller.ts";

export const sourceKey = ({ id }: Simulation, role: string): string => `${id}/${role}`;

/** Where the source that Starter or Open replaced is kept. */
export const earlierKey = (simulation: Simulation, role: string): string =>
  `${sourceKey(simulation, role)}/earlier`;

/** Where the name of the file that a source was opened from is kept. */
export const fileNameKey = (sourceAt: string): string => `${sourceAt}/file`;

export const starterOf = ({ seats }: Simulation, role: string): string =>
  seats?.roles[role]?.starter ?? "";

export const sourceOf = (code: Code, simulation: Simulation, role = code.role): string =>
  code.sources[sourceKey(simulation, role)] ?? starterOf(simulation, role);

export const fileNameOf = (code: Code, simulation: Simulation, role = code.role): string =>
  code.sources[fileNameKey(sourceKey(simulation, role))] || USUAL_FILE;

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
