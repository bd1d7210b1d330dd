import { paletteCss } from "../palette.js";
import base from "./styles/base.css?raw";
import devices from "./styles/devices.css?raw";
import header from "./styles/header.css?raw";
import notices from "./styles/notices.css?raw";
import panels from "./styles/panels.css?raw";
import stage from "./styles/stage.css?raw";
import timeline from "./styles/timeline.css?raw";

const SHEETS = [base, header, stage, timeline, panels, notices, devices];

/** The page's CSS as text, so that `mount` needs no stylesheet beside it. Scenes use attributes. */
export const STYLES = [paletteCss(), ...SHEETS].join("\n");
