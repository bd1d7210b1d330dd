/**
 * The workbench, for a page of your own. This is the one entry point that needs a DOM.
 * @module tickfold/browser
 */
export { mount } from "./effects/browser/mount.js";
export type { Mounted, MountOptions } from "./effects/browser/mount.js";
