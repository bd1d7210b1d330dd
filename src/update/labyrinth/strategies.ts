/** The course's two strategies. They differ only in which tile they want if the target is shut off. */
import { cellOf, placeOf, squaredDistance, type Coordinate } from "../../model/labyrinth/board.js";
import type { Choice, Strategy } from "../../model/labyrinth/calls.js";
import { destinations, mazeOf, pushesOf } from "../../model/labyrinth/maze.js";

/** The cell with the lowest rank, if that is below `limit`. */
const lowestRanked = (
  cells: readonly number[],
  ranks: readonly number[],
  limit: number,
): number | null => {
  let found = null;
  for (let index = 0; index < cells.length; index++)
    if (ranks[cells[index]] < (found === null ? limit : ranks[found])) found = cells[index];
  return found;
};

/**
 * The manual tries every push for one candidate after another. Keeping the first push that reaches
 * the best candidate so far gives the same answer with one search for each push.
 */
const strategyByCost =
  (cost: (place: Coordinate, target: Coordinate) => number): Strategy =>
  ({ board, spare, plmt, last }, target) => {
    const maze = mazeOf(board);
    // The target comes first, and equal costs fall back on row-major order.
    const ranks = maze.sides.map(
      (_, cell) => cost(placeOf(maze, cell), target) * maze.sides.length + cell,
    );
    ranks[cellOf(maze, target)] = -1;
    let choice: Choice = "PASS";
    let best = Infinity;
    for (const push of pushesOf(maze, spare.tilekey, last)) {
      const cell = lowestRanked(destinations(maze, push, plmt[0].current), ranks, best);
      if (cell === null) continue;
      best = ranks[cell];
      choice = [...push.slide, push.degree, placeOf(maze, cell)];
      if (best < 0) break;
    }
    return choice;
  };

/** The target, or else the first tile in row-major order. */
export const riemann: Strategy = strategyByCost(() => 0);

/** The target, or else the tile nearest to it. */
export const euclid: Strategy = strategyByCost(squaredDistance);
