/** Every panel's view but Status's. The page fetches this module when one is first opened. */
import { code } from "./code.js";
import { inspector } from "./inspector.js";
import type { PanelViews } from "./panels.js";
import { savedRuns } from "./saved-runs.js";
import { settings } from "./settings.js";

export const PANEL_VIEWS: PanelViews = { settings, inspect: inspector, code, runs: savedRuns };
