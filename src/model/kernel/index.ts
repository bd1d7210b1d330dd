/**
 * The kernel: the tuned geometry that makes a large World fast. Code outside this folder imports
 * this file only. The kernel reuses memory between calls, but every function here gives a result
 * that depends on its arguments alone, and that no later call changes. See docs/design.md.
 */
export { coneOf, discReach, wallReach } from "./cone.js";
export type { Disc } from "./discs.js";
export { forNearPairs } from "./grid.js";
export { PlainEntity } from "./plain-entity.js";
export { segmentGridOf, segmentsWithin } from "./segment-grid.js";
export { reachToSegment } from "./segment-sight.js";
export { distanceToSegment, offsetToSegment } from "./segment.js";
export { WALL } from "./sheet.js";
export { surveyorOf, type Measurements, type Survey } from "./survey.js";
export { finderOf } from "./tree.js";
