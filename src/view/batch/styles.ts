import { paletteCss } from "../palette.js";
import report from "./report.css?raw";

/** The report's CSS as text, so that the report is one file. */
export const STYLES = `${paletteCss()}\n${report}`;
