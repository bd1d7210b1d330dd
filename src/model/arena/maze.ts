/** Mazes on a grid of cells, in which there is exactly one way from any cell to any other. */
import type { Dice } from "../random.js";
import { USUAL_CORRIDOR, type Scenario, type Wall } from "./scenario.js";

export interface Grid {
  readonly columns: number;
  readonly rows: number;
}

/** As many cells as fit, stretched to fill the arena. */
export const gridOf = ({ width, height, corridorWidth = USUAL_CORRIDOR }: Scenario): Grid => ({
  columns: Math.max(1, Math.floor(width / corridorWidth)),
  rows: Math.max(1, Math.floor(height / corridorWidth)),
});

/**
 * Walks from cell to unvisited cell at random, and backs up at a dead end. Each side of a cell that
 * the walk never went through is a wall, and there are (columns - 1) × (rows - 1) of them.
 */
export const mazeWalls = (scenario: Scenario, dice: Dice): Wall[] => {
  const { columns, rows } = gridOf(scenario);
  const neighbours = (cell: number): number[] =>
    [
      cell - columns,
      cell + columns,
      cell % columns ? cell - 1 : -1,
      (cell + 1) % columns ? cell + 1 : -1,
    ].filter((next) => next >= 0 && next < columns * rows);
  const start = dice.integer(0, columns * rows - 1);
  const cameFrom = new Map([[start, -1]]);
  for (let cell = start; cell >= 0;) {
    const fresh = neighbours(cell).filter((next) => !cameFrom.has(next));
    const next = fresh.length > 0 ? dice.pick(fresh) : (cameFrom.get(cell) ?? -1);
    if (fresh.length > 0) cameFrom.set(next, cell);
    cell = next;
  }

  const left = (column: number): number => (column * scenario.width) / columns;
  const top = (row: number): number => (row * scenario.height) / rows;
  return Array.from({ length: columns * rows }, (_, cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return neighbours(cell)
      .filter((next) => next > cell && cameFrom.get(next) !== cell && cameFrom.get(cell) !== next)
      .map((next) => ({
        x: left(next === cell + columns ? column : column + 1),
        y: top(next === cell + columns ? row + 1 : row),
        toX: left(column + 1),
        toY: top(row + 1),
      }));
  }).flat();
};
