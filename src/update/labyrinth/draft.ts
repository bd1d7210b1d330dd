import { at, isSame, sizeOf, type Coordinate } from "../../model/labyrinth/board.js";
import type { Choice } from "../../model/labyrinth/calls.js";
import { NO_DRAFT, preview, type Draft, type DraftEvent } from "../../model/labyrinth/draft.js";
import { objection } from "../../model/labyrinth/legality.js";
import {
  isSameSlide,
  movesRow,
  legalSlides,
  stepOf,
  type Direction,
  type Slide,
} from "../../model/labyrinth/slides.js";
import type { World } from "../../model/labyrinth/world.js";
import type { Intent, UiProgram } from "../../model/presentation.js";

const NEXT_DEGREE = { 0: 90, 90: 180, 180: 270, 270: 0 } as const;

/** A person's illegal move is ignored, where a controller would be removed for it. */
const submitIfLegal = (draft: Draft, world: World, action: Choice): readonly [Draft, ...Intent[]] =>
  world.phase.type === "choosing" && objection(world, action) === null
    ? [NO_DRAFT, { type: "act", seat: world.seat, action }]
    : [draft];

/** The next legal slide in this direction, from the top or the left and round again. */
const nextSlide = (world: World, picked: Slide | null, direction: Direction): Slide | null => {
  const slides = legalSlides(sizeOf(world.board), world.last).filter(
    (slide) => slide[1] === direction,
  );
  const index = slides.findIndex((slide) => isSameSlide(slide, picked));
  return slides.at((index + 1) % slides.length) ?? picked;
};

const neighbour = (place: Coordinate, direction: Direction): Coordinate => {
  const { "row#": row, "column#": column } = place;
  const step = stepOf([0, direction]);
  return movesRow([0, direction]) ? at(row, column + step) : at(row + step, column);
};

/** The cursor keeps to the tiles that the player can reach. They adjoin, so it can get to each. */
const afterArrow = (draft: Draft, world: World, direction: Direction): Draft => {
  const { picked, cursor, destinations, plmt } = preview(world, draft);
  if (cursor === null) return { degree: draft.degree, slide: nextSlide(world, picked, direction) };
  const next = neighbour(cursor, direction);
  const isOpen = [plmt[world.seat].current, ...destinations].some((to) => isSame(to, next));
  return isOpen ? { ...draft, cursor: next } : draft;
};

/** Staying put is no move, so confirming that goes back to the choice of a slide. */
const afterConfirm = (draft: Draft, world: World): readonly [Draft, ...Intent[]] => {
  const { picked, cursor, destinations, plmt } = preview(world, draft);
  if (picked === null) return [draft];
  const { current } = plmt[world.seat];
  if (cursor === null) return [destinations.length > 0 ? { ...draft, cursor: current } : draft];
  return isSame(cursor, current)
    ? [{ degree: draft.degree, slide: picked }]
    : submitIfLegal(draft, world, [...picked, draft.degree, cursor]);
};

export const draftUi: UiProgram<World, Draft, DraftEvent> = {
  init: NO_DRAFT,
  update: (draft, event, world) => {
    switch (event.type) {
      case "turn":
        return [{ ...draft, degree: NEXT_DEGREE[draft.degree] }];
      case "slide":
        return [
          {
            degree: draft.degree,
            slide: isSameSlide(event.slide, draft.slide) ? null : event.slide,
          },
        ];
      case "walk":
        return draft.slide === null
          ? [draft]
          : submitIfLegal(draft, world, [...draft.slide, draft.degree, event.to]);
      case "pass":
        return submitIfLegal(draft, world, "PASS");
      case "arrow":
        return [afterArrow(draft, world, event.direction)];
      case "confirm":
        return afterConfirm(draft, world);
      case "pointer":
        return [draft];
    }
  },
  // The turn before shows where the last walk began.
  needs: () => ({ past: 2 }),
};
