/** All that the page fetches, as one file, once a visit does more than play. */
export { update } from "../../update/workbench/update.js";
export { ON_DEMAND as views } from "../../view/workbench/on-demand.js";
export { clips } from "./clips.js";
export { editorModule } from "./editor-module.js";
