/** The move that a person is putting together. It is never recorded. */
import { isSame, sizeOf, type Coordinate } from "./board.js";
import { reachable } from "./maze.js";
import { afterSlide, canSlide, undoes, type Layout, type Slide } from "./slides.js";
import { rotated, type Degree } from "./tiles.js";
import type { Player, World } from "./world.js";

export interface Draft {
  readonly degree: Degree;
  readonly slide: Slide | null;
}

export const NO_DRAFT: Draft = { degree: 0, slide: null };

export type DraftEvent =
  | { readonly type: "turn" }
  /** Picks a slide, or takes it back if it is the one already picked. */
  | { readonly type: "slide"; readonly slide: Slide }
  | { readonly type: "walk"; readonly to: Coordinate }
  | { readonly type: "pass" };

/** The game as the draft would leave it before the walk. */
export interface Preview extends Layout<Player> {
  readonly picked: Slide | null;
  readonly destinations: readonly Coordinate[];
}

export const preview = (world: World, { degree, slide }: Draft): Preview => {
  // A draft can outlive its turn, through a rewind or a restart.
  if (slide === null || !canSlide(sizeOf(world.board), slide) || undoes(slide, world.last)) {
    const spare = { ...world.spare, tilekey: rotated(world.spare.tilekey, degree) };
    return { ...world, spare, picked: null, destinations: [] };
  }
  const slid = afterSlide(world, slide, degree);
  const { current } = slid.plmt[world.seat];
  const destinations = reachable(slid.board, current).filter((to) => !isSame(to, current));
  return { ...slid, picked: slide, destinations };
};
