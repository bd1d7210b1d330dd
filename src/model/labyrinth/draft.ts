/** The move that a person is putting together. It is never recorded. */
import { isSame, sizeOf, type Coordinate } from "./board.js";
import { reachable } from "./maze.js";
import { afterSlide, canSlide, undoes, type Direction, type Layout, type Slide } from "./slides.js";
import { rotated, type Degree } from "./tiles.js";
import type { Player, World } from "./world.js";

export interface Draft {
  readonly degree: Degree;
  readonly slide: Slide | null;
  /** Where the arrow keys have taken the walk so far. Without it, they pick the slide. */
  readonly cursor?: Coordinate;
}

export const NO_DRAFT: Draft = { degree: 0, slide: null };

export type DraftEvent =
  | { readonly type: "turn" }
  /** Picks a slide, or takes it back if it is the one already picked. */
  | { readonly type: "slide"; readonly slide: Slide }
  | { readonly type: "walk"; readonly to: Coordinate }
  | { readonly type: "pass" }
  /** Picks the next line that slides this way or, once that is confirmed, moves the cursor. */
  | { readonly type: "arrow"; readonly direction: Direction }
  /** Goes on from the slide to the walk, and from the walk to the move. */
  | { readonly type: "confirm" };

/** The game as the draft would leave it before the walk. */
export interface Preview extends Layout<Player> {
  readonly picked: Slide | null;
  readonly destinations: readonly Coordinate[];
  /** On a destination, or else on the player. Null while the arrow keys pick the slide. */
  readonly cursor: Coordinate | null;
}

export const preview = (world: World, { degree, slide, cursor }: Draft): Preview => {
  // A draft can outlive its turn, through a rewind or a restart.
  if (slide === null || !canSlide(sizeOf(world.board), slide) || undoes(slide, world.last)) {
    const spare = { ...world.spare, tilekey: rotated(world.spare.tilekey, degree) };
    return { ...world, spare, picked: null, destinations: [], cursor: null };
  }
  const slid = afterSlide(world, slide, degree);
  const { current } = slid.plmt[world.seat];
  const destinations = reachable(slid.board, current).filter((to) => !isSame(to, current));
  // Turning the spare can cut off the tile that the cursor was on.
  const kept = cursor && (destinations.find((to) => isSame(to, cursor)) ?? current);
  return { ...slid, picked: slide, destinations, cursor: kept ?? null };
};
