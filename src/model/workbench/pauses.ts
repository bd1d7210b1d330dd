import type { Model } from "./model.js";
import { isLive } from "./queries.js";
import { isPlaying } from "./timeline.js";

/** Whether the World is live, and held still by a pause of its own. */
export const isWorldPaused = (model: Model): boolean =>
  isLive(model) && model.run.simulation.ownPause?.isPaused(model.run.history.head.world) === true;

/** Whether things move: neither the clock nor the World is paused. */
export const isMoving = (model: Model): boolean =>
  isPlaying(model.timeline) && !isWorldPaused(model);
