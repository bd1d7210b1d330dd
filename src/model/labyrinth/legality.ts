import { cellOf, isOn, isSame, placeName } from "./board.js";
import type { Action } from "./calls.js";
import { destinations, mazeOf, pushOf } from "./maze.js";
import { canSlide, placeAfterSlide, lineName, slideName, undoes, type Slide } from "./slides.js";
import type { World } from "./world.js";

/** Why the player whose turn it is may not answer this, or null if it may. */
export const objection = (world: World, action: Action): string | null => {
  if (action === "PASS") return null;
  if (action === null || action === "void") return 'a turn takes a move or "PASS"';
  const [index, direction, degree, to] = action;
  const slide: Slide = [index, direction];
  const maze = mazeOf(world.board);
  const { current } = world.plmt[world.seat];
  if (!canSlide(maze, slide)) return `${lineName(slide)} does not slide`;
  if (undoes(slide, world.last)) return `sliding ${slideName(slide)} would undo the last slide`;
  if (isSame(to, placeAfterSlide(maze, slide, current)))
    return `the player must walk, and the slide leaves it on ${placeName(to)}`;
  const open = destinations(maze, pushOf(slide, world.spare.tilekey, degree), current);
  return isOn(maze, to) && open.includes(cellOf(maze, to))
    ? null
    : `no path leads to ${placeName(to)}`;
};
