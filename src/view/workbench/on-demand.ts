/** The dialogs, and every panel but Status. The page fetches this module when one is first opened. */
import { code } from "./code.js";
import { dialog } from "./dialogs.js";
import { inspector } from "./inspector.js";
import type { PanelViews } from "./panels.js";
import { savedRuns } from "./saved-runs.js";
import { settings } from "./settings.js";
import codeStyles from "./styles/code.css?raw";
import dialogStyles from "./styles/dialogs.css?raw";
import toolStyles from "./styles/tools.css?raw";

const PANEL_VIEWS: PanelViews = { settings, inspect: inspector, code, runs: savedRuns };

const SHEETS = [toolStyles, codeStyles, dialogStyles];

export const ON_DEMAND = { panels: PANEL_VIEWS, dialog, styles: SHEETS.join("\n") };
export type OnDemandViews = typeof ON_DEMAND;
