/** The views that play can do without: the dialogs, most panels, and what lies over the scene. */
import { code } from "./code.js";
import { dialog } from "./dialogs.js";
import { drawings } from "./drawings.js";
import { ghostChooser } from "./ghost-chooser.js";
import { differenceMark, ghostOver } from "./ghost.js";
import { inspector } from "./inspector.js";
import type { PanelViews } from "./panels.js";
import { savedRuns } from "./saved-runs.js";
import { settings } from "./settings.js";
import challengeStyles from "./styles/challenges.css?raw";
import codeStyles from "./styles/code.css?raw";
import dialogStyles from "./styles/dialogs.css?raw";
import ghostStyles from "./styles/ghost.css?raw";
import toolStyles from "./styles/tools.css?raw";

const PANEL_VIEWS: PanelViews = { settings, inspect: inspector, code, runs: savedRuns };

const SHEETS = [toolStyles, codeStyles, dialogStyles, ghostStyles, challengeStyles];

export const ON_DEMAND = {
  panels: PANEL_VIEWS,
  dialog,
  drawings,
  ghostOver,
  ghostChooser,
  differenceMark,
  styles: SHEETS.join("\n"),
};
export type OnDemandViews = typeof ON_DEMAND;
