/** What a page of somebody's own would import. */
export { arena } from "../../src/arena.js";
export { mount } from "../../src/browser.js";
export { svg } from "../../src/view/h.js";
