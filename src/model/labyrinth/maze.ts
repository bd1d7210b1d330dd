/** The board as bare corridors, flat and numbered by cell, so that searching it is quick. */
import { cellOf, placeOf, sizeOf, type Board, type Coordinate, type Size } from "./board.js";
import {
  placeAfterSlide,
  insertionPlace,
  movesRow,
  legalSlides,
  stepOf,
  type Slide,
} from "./slides.js";
import {
  DEGREES,
  EAST,
  NORTH,
  OPEN_SIDES,
  rotated,
  SOUTH,
  WEST,
  type Connector,
  type Degree,
} from "./tiles.js";

export interface Maze extends Size {
  /** The open sides of each cell. */
  readonly sides: readonly number[];
}

export const mazeOf = (board: Board): Maze => {
  const { rows, columns } = sizeOf(board);
  const sides: number[] = [];
  for (const row of board.connectors) for (const each of row) sides.push(OPEN_SIDES[each]);
  return { rows, columns, sides };
};

/** The bit, above those of the four sides, that marks a cell as found. */
const FOUND = 16;

/** It leaves its marks in `sides`, so that must be a copy which nothing else reads. */
const floodCopy = (columns: number, sides: number[], start: number): readonly number[] => {
  const found = [start];
  sides[start] |= FOUND;
  const enter = (cell: number, side: number): void => {
    if ((sides[cell] & (side | FOUND)) !== side) return;
    sides[cell] |= FOUND;
    found.push(cell);
  };
  for (let next = 0; next < found.length; next++) {
    const cell = found[next];
    const open = sides[cell];
    if (open & NORTH && cell >= columns) enter(cell - columns, SOUTH);
    if (open & SOUTH && cell + columns < sides.length) enter(cell + columns, NORTH);
    if (open & WEST && cell % columns > 0) enter(cell - 1, EAST);
    if (open & EAST && (cell + 1) % columns > 0) enter(cell + 1, WEST);
  }
  return found;
};

/** The cells that joined tiles link to `start`, nearest first and starting with itself. */
export const flood = ({ columns, sides }: Maze, start: number): readonly number[] =>
  floodCopy(columns, sides.slice(), start);

/** The places that can be reached from one, itself included, in row-major order. */
export const reachable = (board: Board, from: Coordinate): readonly Coordinate[] => {
  const maze = mazeOf(board);
  return flood(maze, cellOf(maze, from))
    .toSorted((a, b) => a - b)
    .map((cell) => placeOf(maze, cell));
};

/** One way to turn the spare, and the sides that are then open. */
export interface SpareTurn {
  readonly degree: Degree;
  readonly inserted: number;
}

const turnOf = (spare: Connector, degree: Degree): SpareTurn => ({
  degree,
  inserted: OPEN_SIDES[rotated(spare, degree)],
});

/** The smallest turn comes first. One that repeats an earlier shape is left out. */
export const turnsOf = (spare: Connector): readonly SpareTurn[] =>
  DEGREES.map((degree) => turnOf(spare, degree)).filter(
    (turn, index, all) => all.findIndex(({ inserted }) => inserted === turn.inserted) === index,
  );

/** The first two parts of a move: a slide, and how the spare lies as it goes in. */
export interface Push extends SpareTurn {
  readonly slide: Slide;
}

export const pushOf = (slide: Slide, spare: Connector, degree: Degree): Push => ({
  slide,
  ...turnOf(spare, degree),
});

/** The legal pushes, in the course's order. */
export const pushesOf = (size: Size, spare: Connector, last: Slide | null): readonly Push[] => {
  const turns = turnsOf(spare);
  const pushes: Push[] = [];
  for (const slide of legalSlides(size, last))
    for (const { degree, inserted } of turns) pushes.push({ slide, degree, inserted });
  return pushes;
};

const sidesAfter = (maze: Maze, slide: Slide, inserted: number): number[] => {
  const { rows, columns } = maze;
  const stride = stepOf(slide) * (movesRow(slide) ? 1 : columns);
  const gap = cellOf(maze, insertionPlace(maze, slide));
  const exit = gap + stride * ((movesRow(slide) ? columns : rows) - 1);
  const sides = maze.sides.slice();
  for (let cell = exit; cell !== gap; cell -= stride) sides[cell] = sides[cell - stride];
  sides[gap] = inserted;
  return sides;
};

export const afterPush = (maze: Maze, { slide, inserted }: Push): Maze => ({
  rows: maze.rows,
  columns: maze.columns,
  sides: sidesAfter(maze, slide, inserted),
});

/** The flood from `start` once a tile with these open sides has been slid in. */
export const floodAfter = (
  maze: Maze,
  slide: Slide,
  inserted: number,
  start: Coordinate,
): readonly number[] =>
  floodCopy(maze.columns, sidesAfter(maze, slide, inserted), cellOf(maze, start));

/** The cells on which an avatar at `from` may end a move that starts with this push. */
export const destinations = (maze: Maze, push: Push, from: Coordinate): readonly number[] =>
  floodAfter(maze, push.slide, push.inserted, placeAfterSlide(maze, push.slide, from)).slice(1);
