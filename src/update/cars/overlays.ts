import type { Overlays, Toggle } from "../../model/cars/overlays.js";
import { MAX_TIME_LIMIT } from "../../model/cars/scenario.js";
import type { World } from "../../model/cars/world.js";
import type { UiProgram } from "../../model/presentation.js";

export const ui: UiProgram<World, Overlays, Toggle> = {
  init: { trail: false, next: false },
  update: (shown, event) => [
    event.type === "toggle" ? { ...shown, [event.overlay]: !shown[event.overlay] } : shown,
  ],
  // A trail goes back to the first turn, however long the game is.
  needs: ({ trail, next }) => ({ past: trail ? MAX_TIME_LIMIT : 0, ahead: next }),
};
