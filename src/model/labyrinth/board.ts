import * as c from "../codec.js";
import { grouped } from "../words.js";
import { Treasure } from "./gems.js";
import { Connector } from "./tiles.js";

const MAX_SIDE = 500;
const MAX_TILES = 10_000;

/** Row 0 is the top one, and column 0 the left one. */
export const Coordinate = c.struct({ "row#": c.integer(0), "column#": c.integer(0) });
export type Coordinate = c.TypeOf<typeof Coordinate>;

export const at = (row: number, column: number): Coordinate => ({ "row#": row, "column#": column });

export const isSame = (a: Coordinate, b: Coordinate): boolean =>
  a["row#"] === b["row#"] && a["column#"] === b["column#"];

export const squaredDistance = (a: Coordinate, b: Coordinate): number => {
  const down = a["row#"] - b["row#"];
  const across = a["column#"] - b["column#"];
  return down * down + across * across;
};

export const placeName = (place: Coordinate): string =>
  `row ${place["row#"]}, column ${place["column#"]}`;

export type Grid<A> = readonly (readonly A[])[];

const grid = <A>(item: c.Decoder<A>): c.Codec<Grid<A>> =>
  c.refined(
    c.list(c.list(item, 1, MAX_SIDE), 1, MAX_SIDE),
    `rows of one length, with at most ${grouped(MAX_TILES)} tiles in all`,
    (rows) =>
      rows.every((row) => row.length === rows[0].length) &&
      rows.length * rows[0].length <= MAX_TILES,
  );

export const Board = c.refined(
  c.struct({ connectors: grid(Connector), treasures: grid(Treasure) }),
  "connectors and treasures of one size",
  ({ connectors, treasures }) =>
    connectors.length === treasures.length && connectors[0].length === treasures[0].length,
);
export type Board = c.TypeOf<typeof Board>;

export interface Size {
  readonly rows: number;
  readonly columns: number;
}

export const sizeOf = ({ connectors }: Board): Size => ({
  rows: connectors.length,
  columns: connectors[0].length,
});

export const isOn = ({ rows, columns }: Size, place: Coordinate): boolean =>
  place["row#"] < rows && place["column#"] < columns;

/** No slide moves a tile whose row and column are both odd. */
export const isFixed = (place: Coordinate): boolean =>
  place["row#"] % 2 === 1 && place["column#"] % 2 === 1;

/** A cell is a place's number in row-major order. */
export const cellOf = ({ columns }: Size, place: Coordinate): number =>
  place["row#"] * columns + place["column#"];

export const placeOf = ({ columns }: Size, cell: number): Coordinate =>
  at(Math.floor(cell / columns), cell % columns);

/** In row-major order. */
export const placesOf = (size: Size): readonly Coordinate[] =>
  Array.from({ length: size.rows * size.columns }, (_, cell) => placeOf(size, cell));
