import * as c from "../codec.js";
import { modulo } from "../maths.js";
import { at, sizeOf, type Board, type Coordinate, type Grid, type Size } from "./board.js";
import { rotated, type Degree, type Tile } from "./tiles.js";

export const Direction = c.choice("LEFT", "RIGHT", "UP", "DOWN");
export type Direction = c.TypeOf<typeof Direction>;

/** The index names a row for LEFT and RIGHT, and a column for UP and DOWN. */
export const Slide = c.tuple(c.integer(0), Direction);
export type Slide = c.TypeOf<typeof Slide>;

const OPPOSITE = { LEFT: "RIGHT", RIGHT: "LEFT", UP: "DOWN", DOWN: "UP" } as const;

export const reversed = ([index, direction]: Slide): Slide => [index, OPPOSITE[direction]];

export const movesRow = (slide: Slide): boolean => slide[1] === "LEFT" || slide[1] === "RIGHT";

/** 1 if tiles move to higher indices, and -1 if to lower ones. */
export const stepOf = (slide: Slide): number =>
  slide[1] === "RIGHT" || slide[1] === "DOWN" ? 1 : -1;

export const isSameSlide = (a: Slide, b: Slide | null): boolean =>
  b !== null && a[0] === b[0] && a[1] === b[1];

export const undoes = (slide: Slide, last: Slide | null): boolean =>
  last !== null && slide[0] === last[0] && slide[1] === OPPOSITE[last[1]];

export const lineName = (slide: Slide): string =>
  `${movesRow(slide) ? "row" : "column"} ${slide[0]}`;

export const slideName = (slide: Slide): string => `${lineName(slide)} ${slide[1].toLowerCase()}`;

export const canSlide = ({ rows, columns }: Size, slide: Slide): boolean =>
  slide[0] % 2 === 0 && slide[0] < (movesRow(slide) ? rows : columns);

/** Every slide, in the order that the course's strategies try them: the rows, then the columns. */
export const slidesOf = ({ rows, columns }: Size): readonly Slide[] => {
  const slides: Slide[] = [];
  for (let row = 0; row < rows; row += 2) slides.push([row, "LEFT"], [row, "RIGHT"]);
  for (let column = 0; column < columns; column += 2) slides.push([column, "UP"], [column, "DOWN"]);
  return slides;
};

export const legalSlides = (size: Size, last: Slide | null): readonly Slide[] =>
  slidesOf(size).filter((slide) => !undoes(slide, last));

/** Where the spare goes in. */
export const insertionPlace = ({ rows, columns }: Size, slide: Slide): Coordinate => {
  const far = (movesRow(slide) ? columns : rows) - 1;
  const end = stepOf(slide) > 0 ? 0 : far;
  return movesRow(slide) ? at(slide[0], end) : at(end, slide[0]);
};

/** An avatar rides with its tile. If that falls off, the avatar lands on the inserted one. */
export const placeAfterSlide = (
  { rows, columns }: Size,
  slide: Slide,
  place: Coordinate,
): Coordinate => {
  const { "row#": row, "column#": column } = place;
  if (movesRow(slide))
    return row === slide[0] ? at(row, modulo(column + stepOf(slide), columns)) : place;
  return column === slide[0] ? at(modulo(row + stepOf(slide), rows), column) : place;
};

const pushIntoLine = <A>(line: readonly A[], step: number, item: A): readonly [readonly A[], A] =>
  step > 0
    ? [[item, ...line.slice(0, -1)], line[line.length - 1]]
    : [[...line.slice(1), item], line[0]];

/** The grid with the item pushed in, and the one that falls off. */
const pushIntoGrid = <A>(grid: Grid<A>, slide: Slide, item: A): readonly [Grid<A>, A] => {
  const [index] = slide;
  const before = movesRow(slide) ? grid[index] : grid.map((row) => row[index]);
  const [line, fallen] = pushIntoLine(before, stepOf(slide), item);
  return movesRow(slide)
    ? [grid.with(index, line), fallen]
    : [grid.map((row, each) => row.with(index, line[each])), fallen];
};

/** The part of a state that a slide changes, with players of any kind. */
export interface Layout<Player extends { readonly current: Coordinate }> {
  readonly board: Board;
  readonly spare: Tile;
  readonly plmt: readonly Player[];
  readonly last: Slide | null;
}

/** Slides a line and inserts the turned spare. Avatars ride; homes and goals stay where they are. */
export const afterSlide = <Player extends { readonly current: Coordinate }>(
  { board, spare, plmt }: Layout<Player>,
  slide: Slide,
  degree: Degree,
): Layout<Player> => {
  const size = sizeOf(board);
  const [connectors, tilekey] = pushIntoGrid(
    board.connectors,
    slide,
    rotated(spare.tilekey, degree),
  );
  const [treasures, gems] = pushIntoGrid(board.treasures, slide, [
    spare["1-image"],
    spare["2-image"],
  ]);
  return {
    board: { connectors, treasures },
    spare: { tilekey, "1-image": gems[0], "2-image": gems[1] },
    plmt: plmt.map((player) => {
      const current = placeAfterSlide(size, slide, player.current);
      return current === player.current ? player : { ...player, current };
    }),
    last: slide,
  };
};
