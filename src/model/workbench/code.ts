/** The Code panel: the user's source, and who has been asked to sit where. */
import type { LanguageName } from "../controllers/languages.js";
import type { ControllerSpec, ServedSpec, Launch } from "../launch.js";
import type { SeatRequest } from "../seating.js";
import type { Simulation } from "../simulation.js";
import type { Challenge } from "./challenges.js";
import type { PageSpec } from "./run.js";
import type { Sources } from "./sources.js";

/** Stands for the Code panel's source, as it is whenever a run starts. */
export interface PanelSource {
  readonly type: "panelSource";
  readonly specFor: (code: Code, simulation: Simulation, role: string) => PageSpec;
}

/** What a user can ask to have in a seat. Null leaves the seat to a person or a rule. */
export type RequestedSpec = ControllerSpec | ServedSpec | PanelSource | null;

/** By seat. */
export type SeatRequests = ReadonlyMap<number, SeatRequest<NonNullable<RequestedSpec>>>;

export interface Code {
  readonly sources: Sources;
  /** The role whose source is on show. */
  readonly role: string;
  /** The challenge that is being worked on. It has a source of its own, and new runs have its task. */
  readonly challenge: Challenge | null;
  readonly language: LanguageName;
  /** The share of a language's engine that has arrived, while it is being fetched. */
  readonly download: number | null;
  /** For the runs to come. */
  readonly requests: SeatRequests;
}

export type CodeMsg =
  | { readonly type: "role"; readonly role: string }
  | { readonly type: "language"; readonly language: LanguageName }
  | { readonly type: "download"; readonly share: number | null }
  | { readonly type: "source"; readonly text: string }
  | { readonly type: "sourceFile"; readonly name: string; readonly text: string }
  | { readonly type: "starterSource" }
  | {
      readonly type: "earlierSource";
      readonly action: "bringBack" | "copy" | "delete";
      readonly key: string;
    };

/** A file that the command line watches has been saved. */
export interface Relaunch {
  readonly type: "relaunch";
  /** These are new values if the user's module has changed, and the same ones if it has not. */
  readonly simulation: Simulation;
  readonly challenge: Challenge | null;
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
  challenge: null,
  download: null,
  requests: new Map(),
});

/** The requests to plan a run's seating from, with the panel's source as it now is. */
export const requestsToPlan = (code: Code, simulation: Simulation): SeatRequest<PageSpec>[] =>
  Array.from(code.requests, ([seat, { role, spec }]) => ({
    seat,
    role,
    spec: spec?.type === "panelSource" ? spec.specFor(code, simulation, role) : spec,
  }));

/** Asks for these specs in their seats, in the runs to come. `roles` gives each seat's role. */
export const requestSeats = (
  code: Code,
  roles: readonly string[],
  wanted: readonly { readonly seat: number; readonly spec: RequestedSpec }[],
): Code => {
  const added = wanted.map(({ seat, spec }) => [seat, { role: roles[seat], spec }] as const);
  return { ...code, requests: new Map([...code.requests, ...added]) };
};
