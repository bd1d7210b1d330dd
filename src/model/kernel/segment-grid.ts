/** A grid over the arena, each of whose cells lists the segments that matter to a point in it. */
import { clamp, hypot, type Point } from "../maths.js";
import { distanceToSegment, offsetToSegment, type Segment } from "./segment.js";

export interface Floor {
  readonly width: number;
  readonly height: number;
}

export interface SegmentGrid {
  readonly perUnit: number;
  readonly columns: number;
  readonly rows: number;
  /** The indexes that each cell lists, cell after cell. One more cell at the end lists them all. */
  readonly listed: Uint16Array;
  /** Where each cell's list starts, and where the last ends. */
  readonly starts: Int32Array;
}

/** Smaller cells list fewer segments in vain, and take longer to fill. */
const CELLS_A_SEGMENT = 32;
const MOST_CELLS = 40_000;
/** Long slanted segments get fewer cells, so that filling them takes about this many looks. */
const MOST_LOOKS = 2_000_000;

/**
 * Each cell lists every segment that is within `reach` of one of its points, and the segment nearest
 * to each point if that is within `nearestReach`, which is no shorter.
 */
export const segmentGridOf = (
  segments: readonly Segment[],
  { width, height }: Floor,
  reach: number,
  nearestReach = reach,
): SegmentGrid => {
  const floorsCovered = segments.reduce(
    (sum, { x, y, toX, toY }) =>
      sum + Math.min(1, Math.abs((toX - x) * (toY - y)) / (width * height)),
    1,
  );
  const count = clamp(
    CELLS_A_SEGMENT * segments.length,
    1,
    Math.min(MOST_CELLS, MOST_LOOKS / floorsCovered),
  );
  const side = Math.max(
    Math.sqrt((width * height) / count),
    (width + height) / count,
    nearestReach / 4,
  );
  const [columns, rows] = [Math.floor(width / side) + 1, Math.floor(height / side) + 1];
  const first = (a: number, b: number): number =>
    Math.max(0, Math.floor((Math.min(a, b) - nearestReach) / side));
  const last = (a: number, b: number, cellCount: number): number =>
    Math.min(cellCount - 1, (Math.max(a, b) + nearestReach) / side);
  /** `least` and `most` bound the distance from any point of the cell to the segment. */
  const forCellsNear = (
    visit: (cell: number, least: number, most: number, index: number) => void,
  ): void =>
    segments.forEach((segment, index) => {
      const { x, y, toX, toY } = segment;
      for (let row = first(y, toY); row <= last(y, toY, rows); row++)
        for (let column = first(x, toX); column <= last(x, toX, columns); column++) {
          const centre = { x: (column + 0.5) * side, y: (row + 0.5) * side };
          const offset = offsetToSegment(centre, segment);
          const distance = hypot(offset.x, offset.y);
          const toCorner =
            (0.501 * side * (Math.abs(offset.x) + Math.abs(offset.y))) / (distance || 1);
          visit(row * columns + column, distance - toCorner, distance + 0.71 * side, index);
        }
    });

  /** No point of a cell is further than this from its nearest segment, or else none is wanted. */
  const bounds = Array.from({ length: columns * rows }, () => nearestReach);
  forCellsNear((cell, _, most) => (bounds[cell] = clamp(most, reach, bounds[cell])));
  const cells = bounds.map((): number[] => []);
  forCellsNear((cell, least, _, index) => least <= bounds[cell] && cells[cell].push(index));
  cells.push([...segments.keys()]);
  const starts = new Int32Array(cells.length + 1);
  cells.forEach(({ length }, cell) => (starts[cell + 1] = starts[cell] + length));
  return { perUnit: 1 / side, columns, rows, listed: new Uint16Array(cells.flat()), starts };
};

/** The cell of a point, or the nearest to one outside. Unless it `fits`, the one that lists all. */
export const cellAt = (
  { perUnit, columns, rows }: SegmentGrid,
  x: number,
  y: number,
  fits: boolean,
): number =>
  fits
    ? clamp((y * perUnit) | 0, 0, rows - 1) * columns + clamp((x * perUnit) | 0, 0, columns - 1)
    : columns * rows;

/** The segments that are within `reach` of a point. It `fits` if the grid was made for that reach. */
export const segmentsWithin = (
  grid: SegmentGrid,
  segments: readonly Segment[],
  point: Point,
  reach: number,
  fits = true,
): Segment[] => {
  const { listed, starts } = grid;
  const cell = cellAt(grid, point.x, point.y, fits);
  const found: Segment[] = [];
  for (let k = starts[cell]; k < starts[cell + 1]; k++)
    if (distanceToSegment(point, segments[listed[k]]) <= reach) found.push(segments[listed[k]]);
  return found;
};
