import type { Simulation } from "../simulation.js";

/** The panels beside the scene, in the order of their tabs. Each needs a view in `PANEL_VIEWS`. */
const PANELS = ["status", "settings", "inspect", "code", "runs"] as const;
export type Panel = (typeof PANELS)[number];

export const panelsFor = ({ seats }: Simulation): readonly Panel[] =>
  PANELS.filter((panel) => panel !== "code" || seats !== undefined);
