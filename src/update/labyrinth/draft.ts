import type { Choice } from "../../model/labyrinth/calls.js";
import { NO_DRAFT, type Draft, type DraftEvent } from "../../model/labyrinth/draft.js";
import { objection } from "../../model/labyrinth/legality.js";
import { isSameSlide } from "../../model/labyrinth/slides.js";
import type { World } from "../../model/labyrinth/world.js";
import type { Intent, UiProgram } from "../../model/presentation.js";

const NEXT_DEGREE = { 0: 90, 90: 180, 180: 270, 270: 0 } as const;

/** A person's illegal move is ignored, where a controller would be removed for it. */
const submitIfLegal = (
  draft: Draft,
  world: World,
  action: Choice,
): readonly [Draft, ...Intent[]] =>
  world.phase.type === "choosing" && objection(world, action) === null
    ? [NO_DRAFT, { type: "act", seat: world.seat, action }]
    : [draft];

export const draftUi: UiProgram<World, Draft, DraftEvent> = {
  init: NO_DRAFT,
  update: (draft, event, world) => {
    switch (event.type) {
      case "turn":
        return [{ ...draft, degree: NEXT_DEGREE[draft.degree] }];
      case "slide":
        return [{ ...draft, slide: isSameSlide(event.slide, draft.slide) ? null : event.slide }];
      case "walk":
        return draft.slide === null
          ? [draft]
          : submitIfLegal(draft, world, [...draft.slide, draft.degree, event.to]);
      case "pass":
        return submitIfLegal(draft, world, "PASS");
      case "pointer":
        return [draft];
    }
  },
  // The turn before shows where the last walk began.
  needs: () => ({ past: 2 }),
};
