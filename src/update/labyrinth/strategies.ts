/** The course's two strategies. They differ only in which tile they want if the target is shut off. */
import { cellOf, placeOf, squaredDistance, type Coordinate } from "../../model/labyrinth/board.js";
import type { Choice, Strategy } from "../../model/labyrinth/calls.js";
import { destinations, mazeOf, pushesOf } from "../../model/labyrinth/maze.js";

/**
 * The manual tries every push for one candidate after another. Keeping the first push that reaches
 * the best candidate so far gives the same answer with one search for each push.
 */
const preferring =
  (cost: (place: Coordinate, target: Coordinate) => number): Strategy =>
  ({ board, spare, plmt, last }, target) => {
    const maze = mazeOf(board);
    const wanted = cellOf(maze, target);
    let choice: Choice = "PASS";
    let best = Infinity;
    for (const push of pushesOf(maze, spare.tilekey, last))
      for (const cell of destinations(maze, push, plmt[0].current)) {
        if (cell === wanted) return [...push.slide, push.degree, target];
        const place = placeOf(maze, cell);
        // Equal costs fall back on row-major order.
        const rank = cost(place, target) * maze.sides.length + cell;
        if (rank < best) [best, choice] = [rank, [...push.slide, push.degree, place]];
      }
    return choice;
  };

/** The target, or else the first tile in row-major order. */
export const riemann: Strategy = preferring(() => 0);

/** The target, or else the tile nearest to it. */
export const euclid: Strategy = preferring(squaredDistance);
