/** Work that is in no run yet: what a simulation's `ui` is editing, and settings not yet applied. */
import * as c from "../codec.js";
import type { Values } from "../fields.js";
import type { Model } from "./model.js";
import type { Run } from "./run.js";

/** The scenario's fields that the simulation's `ui` is editing. */
export const editedFields = ({ simulation, ui }: Run): Values =>
  simulation.ui?.draft?.fields(ui) ?? {};

/** The scenario as the stage shows it. */
export const shownScenario = (run: Run): Values => ({
  ...run.header.scenario,
  ...editedFields(run),
});

/** One simulation's drafts, as the browser keeps them. */
export const StoredDrafts = c.struct({ ui: c.json, typed: c.dictionary(c.string) });
export type StoredDrafts = c.TypeOf<typeof StoredDrafts>;

export const storedUi = ({ simulation, ui }: Run): unknown =>
  simulation.ui?.draft?.store(ui) ?? null;

export const draftsOf = ({ run, form }: Model): StoredDrafts => ({
  ui: storedUi(run),
  typed: form.drafts,
});

export interface DraftsRead extends StoredDrafts {
  readonly type: "draftsRead";
  /** The simulation's id. */
  readonly simulation: string;
  /** Whether this tab has just been reloaded, so that the user expects to be where they were. */
  readonly resumes: boolean;
}
