/**
 * Finds the discs that are near each other, in time that grows with the discs and the pairs found.
 *
 * Discs are counting-sorted into a uniform grid whose cells wrap round a table of about twice their
 * number, so empty space costs nothing. Discs far larger than the rest search that grid by their
 * own size and then get a grid of their own, so they never widen its cells.
 */
import { isRealDisc, RADIUS, STRIDE, X, Y, type Disc, type Discs } from "./discs.js";
import { lenderOf } from "./scratch.js";

/**
 * Gets a batch of pairs as indexes: the kth is `pairs[2k]` and `pairs[2k + 1]`. It returns whether
 * the search should go on.
 */
type BatchVisitor = (pairs: Int32Array, count: number) => boolean;

/** Up to this many discs, trying every pair is quicker than sorting them. */
const FEW = 20;
/** Pairs are handed over in batches of about this many, so that memory does not grow with them. */
const BATCH = 1024;
/** Keeps a pair at exactly the gap in spite of rounding. */
export const SLACK = 1e-6;
/** A disc is large if it is this many times the typical radius. */
const LARGE = 2.5;

const makeGrid = (capacity: number) => ({
  capacity,
  /** Indexes of the discs that still have to meet each other. */
  waiting: new Int32Array(capacity),
  /**
   * The discs that are not large, a slot each in cell order: x, y and radius side by side, then
   * each one's index and cell. The first slots are repeated after the last, for rows that wrap.
   */
  places: new Float64Array(3 * (2 * capacity + 1)),
  index: new Int32Array(2 * capacity + 1),
  cell: new Int32Array(capacity),
  sorted: 0,
  unsortedCell: new Int32Array(capacity),
  /** The slot at which each cell starts. It too runs on past the table's end. */
  starts: new Int32Array(8 * capacity + 64),
  pairs: new Int32Array(2 * (BATCH + 2 * capacity + FEW * FEW)),
  /** The table's size, a power of two, and the distance in it from one row to the next. */
  size: 0,
  stride: 0,
  gap: 0.5,
  side: 0.5,
  widest: 0.5,
});
type Grid = ReturnType<typeof makeGrid>;

const grids = lenderOf(makeGrid);

const cellAt = (grid: Grid, column: number, row: number): number =>
  (Math.imul(row, grid.stride) + (column | 0)) & (grid.size - 1);

const radiusOf = ({ numbers }: Discs, i: number): number => numbers[STRIDE * i + RADIUS];

const put = ({ places, index }: Grid, slot: number, discs: Discs, i: number): void => {
  places[3 * slot] = discs.numbers[STRIDE * i + X];
  places[3 * slot + 1] = discs.numbers[STRIDE * i + Y];
  places[3 * slot + 2] = radiusOf(discs, i);
  index[slot] = i;
};

/** Typical is the harmonic mean, since a giant barely moves it. */
const widestOrdinary = (indexes: Int32Array, discs: Discs): number => {
  const inverses = indexes.reduce((sum, i) => sum + 1 / (radiusOf(discs, i) + 1), 0);
  const limit = (LARGE * indexes.length) / inverses;
  return indexes.reduce(
    (most, i) => (radiusOf(discs, i) <= limit ? Math.max(most, radiusOf(discs, i)) : most),
    0,
  );
};

/** Sorts the waiting discs of ordinary size into the grid, and returns how many large ones remain. */
const sort = (grid: Grid, discs: Discs, count: number): number => {
  const { waiting, places, index, cell, unsortedCell, starts } = grid;
  const { numbers } = discs;

  let widest = 0;
  let smallest = Infinity;
  for (let k = 0; k < count; k++) {
    if (radiusOf(discs, waiting[k]) > widest) widest = radiusOf(discs, waiting[k]);
    if (radiusOf(discs, waiting[k]) < smallest) smallest = radiusOf(discs, waiting[k]);
  }
  if (widest > LARGE * smallest) widest = widestOrdinary(waiting.subarray(0, count), discs);
  const size = 1 << (32 - Math.clz32(2 * count - 1));
  grid.size = size;
  grid.stride = Math.floor(Math.sqrt(size)) | 1;
  grid.widest = widest;
  grid.side = grid.gap + 2 * widest + 1;

  const perUnit = 1 / grid.side;
  starts.fill(0, 0, size + 1);
  for (let k = 0; k < count; k++) {
    const i = waiting[k];
    const own = cellAt(
      grid,
      Math.floor(numbers[STRIDE * i + X] * perUnit),
      Math.floor(numbers[STRIDE * i + Y] * perUnit),
    );
    unsortedCell[k] = radiusOf(discs, i) > widest ? -1 : own;
    starts[own] += +(radiusOf(discs, i) <= widest);
  }
  for (let at = 0, total = 0; at <= size; at++) starts[at] = total += starts[at];
  const sorted = (grid.sorted = starts[size]);

  let large = 0;
  for (let k = 0; k < count; k++) {
    const i = waiting[k];
    if (unsortedCell[k] < 0) {
      waiting[large++] = i;
      continue;
    }
    const slot = --starts[unsortedCell[k]];
    put(grid, slot, discs, i);
    cell[slot] = unsortedCell[k];
  }
  for (let at = 1; at <= grid.stride + 2; at++) starts[size + at] = starts[at] + sorted;
  const wrapped = starts[grid.stride + 2];
  places.copyWithin(3 * sorted, 0, 3 * wrapped);
  index.copyWithin(sorted, 0, wrapped);
  return large;
};

/**
 * Pairs the disc in slot `own` with the near ones in a run of slots. `end` is where the pairs held
 * so far end, and it returns the new end.
 */
const gather = (grid: Grid, own: number, from: number, to: number, end: number): number => {
  const { places, index, pairs } = grid;
  const self = index[own];
  const x = places[3 * own];
  const y = places[3 * own + 1];
  const reach = places[3 * own + 2] + grid.gap;
  for (let slot = from, at = 3 * from; slot < to; slot++, at += 3) {
    const dx = places[at] - x;
    const dy = places[at + 1] - y;
    const limit = places[at + 2] + reach;
    // Writing always and advancing by the test avoids a branch that cannot be predicted.
    pairs[end] = self;
    pairs[end + 1] = index[slot];
    end += +(dx * dx + dy * dy <= limit * limit) << 1;
  }
  return end;
};

/** Each disc meets those after it in its cell, the cell to its right, and the three below. */
const pairSorted = (grid: Grid, visit: BatchVisitor): boolean => {
  const { cell, starts, stride, pairs, sorted } = grid;
  let end = 0;
  for (let slot = 0; slot < sorted; slot++) {
    const below = cell[slot] + stride;
    end = gather(grid, slot, slot + 1, starts[cell[slot] + 2], end);
    end = gather(grid, slot, starts[below - 1], starts[below + 2], end);
    if (end < 2 * BATCH) continue;
    if (!visit(pairs, end >> 1)) return false;
    end = 0;
  }
  return visit(pairs, end >> 1);
};

/** A large disc searches the cells that it covers, or every disc if those cells wrap round. */
const pairLarge = (grid: Grid, discs: Discs, i: number, visit: BatchVisitor): boolean => {
  const { starts, side, stride, sorted } = grid;
  const spare = 2 * sorted;
  put(grid, spare, discs, i);
  const reach = radiusOf(discs, i) + grid.gap + grid.widest + 1;
  const column = Math.floor((discs.numbers[STRIDE * i + X] - reach) / side);
  const row = Math.floor((discs.numbers[STRIDE * i + Y] - reach) / side);
  const span = Math.ceil((2 * reach) / side) + 1;
  let end = 0;
  if (span >= stride - 2) end = gather(grid, spare, 0, sorted, end);
  else
    for (let down = 0; down < span; down++) {
      const first = cellAt(grid, column, row + down);
      end = gather(grid, spare, starts[first], starts[first + span], end);
    }
  return visit(grid.pairs, end >> 1);
};

const pairFew = (grid: Grid, discs: Discs, count: number, visit: BatchVisitor): boolean => {
  let end = 0;
  for (let slot = 0; slot < count; slot++) {
    put(grid, slot, discs, grid.waiting[slot]);
    end = gather(grid, slot, 0, slot, end);
  }
  return visit(grid.pairs, end >> 1);
};

const pairAll = (grid: Grid, discs: Discs, visit: BatchVisitor): boolean => {
  const { numbers } = discs;
  let count = 0;
  for (let i = 0; i < discs.count; i++)
    if (isRealDisc(numbers[STRIDE * i + X], numbers[STRIDE * i + Y], radiusOf(discs, i)))
      grid.waiting[count++] = i;
  while (count > FEW) {
    count = sort(grid, discs, count);
    if (!pairSorted(grid, visit)) return false;
    for (let k = 0; k < count; k++)
      if (!pairLarge(grid, discs, grid.waiting[k], visit)) return false;
  }
  return pairFew(grid, discs, count, visit);
};

/** `forNearPairs` for packed discs and in batches. It returns false if the visitor stopped it. */
export const searchGrid = (discs: Discs, gap: number, visit: BatchVisitor): boolean => {
  const grid = grids.borrow(discs.count);
  grid.gap = gap + SLACK;
  const isComplete = pairAll(grid, discs, visit);
  grids.giveBack(grid);
  return isComplete;
};

/**
 * Visits, once each and in no set order, the indexes of every pair of discs whose rims are at most
 * `gap` apart, give or take a millionth.
 */
export const forNearPairs = (
  circles: readonly Disc[],
  gap: number,
  visit: (a: number, b: number) => void,
): void => {
  const numbers = new Float64Array(STRIDE * circles.length);
  circles.forEach(({ x, y, radius }, i) => {
    numbers[STRIDE * i + X] = x;
    numbers[STRIDE * i + Y] = y;
    numbers[STRIDE * i + RADIUS] = radius;
  });
  searchGrid({ count: circles.length, numbers }, gap, (pairs, count) => {
    for (let k = 0; k < 2 * count; k += 2) visit(pairs[k], pairs[k + 1]);
    return true;
  });
};
