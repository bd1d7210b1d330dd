/**
 * Finds the discs that are near each other, in time that grows with the discs and the pairs found.
 *
 * This is the tuned kernel. Discs are counting-sorted into a uniform grid whose cells wrap round a
 * table of about twice their number, so empty space costs nothing. Discs far larger than the rest
 * search that grid by their own size and then get a grid of their own, so they never widen its
 * cells. The arrays are private and reused, which no caller can observe.
 */

/** Circles in columns, which a caller fills and may reuse. */
export interface Discs {
  count: number;
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly radius: Float64Array;
}

/** Gets a batch of pairs as indexes: the kth is `pairs[2k]` and `pairs[2k + 1]`. */
export type PairVisitor = (pairs: Int32Array, count: number) => void;

export const makeDiscs = (count: number): Discs => ({
  count,
  x: new Float64Array(count),
  y: new Float64Array(count),
  radius: new Float64Array(count),
});

/** Up to this many discs, trying every pair is quicker than sorting them. */
const FEW = 20;
/** Pairs are handed over in batches of about this many, so that memory does not grow with them. */
const BATCH = 1024;
/** Keeps a pair at exactly the gap in spite of rounding. */
const SLACK = 1e-6;
/** A disc is large if it is this many times the typical radius. */
const LARGE = 2.5;

const makeGrid = (capacity: number) => ({
  /** Indexes of the discs that still have to meet each other. */
  waiting: new Int32Array(capacity),
  /** The discs that are not large, in cell order, with each one's index and cell. */
  sorted: makeDiscs(capacity),
  index: new Int32Array(capacity),
  cell: new Int32Array(capacity),
  unsortedCell: new Int32Array(capacity),
  /** Where each cell starts in `sorted`. It runs on past the table's end, for rows that wrap. */
  starts: new Int32Array(8 * capacity + 64),
  pairs: new Int32Array(2 * (BATCH + 2 * capacity + FEW * FEW)),
  /** The table's size, a power of two, and the distance in it from one row to the next. */
  size: 0,
  stride: 0,
  side: 0.5,
  widest: 0.5,
});
type Grid = ReturnType<typeof makeGrid>;

let scratch = makeGrid(FEW);

const cellAt = (grid: Grid, column: number, row: number): number =>
  (Math.imul(row, grid.stride) + (column | 0)) & (grid.size - 1);

/** Typical is the harmonic mean, since a giant barely moves it. */
const widestOrdinary = (indexes: Int32Array, radius: Float64Array): number => {
  const inverses = indexes.reduce((sum, i) => sum + 1 / (radius[i] + 1), 0);
  const limit = (LARGE * indexes.length) / inverses;
  return indexes.reduce((most, i) => (radius[i] <= limit ? Math.max(most, radius[i]) : most), 0);
};

/** Sorts the waiting discs of ordinary size into the grid, and returns how many large ones remain. */
const sort = (grid: Grid, discs: Discs, count: number, gap: number): number => {
  const { waiting, sorted, index, cell, unsortedCell, starts } = grid;
  const { x, y, radius } = discs;

  let widest = 0;
  let smallest = Infinity;
  for (let k = 0; k < count; k++) {
    if (radius[waiting[k]] > widest) widest = radius[waiting[k]];
    if (radius[waiting[k]] < smallest) smallest = radius[waiting[k]];
  }
  if (widest > LARGE * smallest) widest = widestOrdinary(waiting.subarray(0, count), radius);
  const size = 1 << (32 - Math.clz32(2 * count - 1));
  grid.size = size;
  grid.stride = Math.floor(Math.sqrt(size)) | 1;
  grid.widest = widest;
  grid.side = gap + 2 * widest + 1;

  const perUnit = 1 / grid.side;
  starts.fill(0, 0, size + 1);
  for (let k = 0; k < count; k++) {
    const i = waiting[k];
    const own = cellAt(grid, Math.floor(x[i] * perUnit), Math.floor(y[i] * perUnit));
    unsortedCell[k] = radius[i] > widest ? -1 : own;
    starts[own] += +(radius[i] <= widest);
  }
  for (let at = 0, total = 0; at <= size; at++) starts[at] = total += starts[at];
  sorted.count = starts[size];

  let large = 0;
  for (let k = 0; k < count; k++) {
    const i = waiting[k];
    if (unsortedCell[k] < 0) {
      waiting[large++] = i;
      continue;
    }
    const slot = --starts[unsortedCell[k]];
    sorted.x[slot] = x[i];
    sorted.y[slot] = y[i];
    sorted.radius[slot] = radius[i];
    index[slot] = i;
    cell[slot] = unsortedCell[k];
  }
  for (let at = 1; at <= grid.stride + 2; at++) starts[size + at] = starts[at] + sorted.count;
  return large;
};

/** Pairs disc `i` with the near ones in a run of slots. Returns the number of pairs now held. */
const gather = (
  grid: Grid,
  discs: Discs,
  i: number,
  from: number,
  to: number,
  gap: number,
  held: number,
): number => {
  const { sorted, index, pairs } = grid;
  const { count, x, y, radius } = sorted;
  const ownX = discs.x[i];
  const ownY = discs.y[i];
  const reach = discs.radius[i] + gap + SLACK;
  for (let run = from; run < to; run++) {
    const slot = run < count ? run : run - count;
    const dx = x[slot] - ownX;
    const dy = y[slot] - ownY;
    const limit = reach + radius[slot];
    // Writing always and advancing by the test avoids a branch that cannot be predicted.
    pairs[2 * held] = i;
    pairs[2 * held + 1] = index[slot];
    held += +(dx * dx + dy * dy <= limit * limit);
  }
  return held;
};

const handOverIfFull = (grid: Grid, held: number, visit: PairVisitor): number => {
  if (held < BATCH) return held;
  visit(grid.pairs, held);
  return 0;
};

/** Each disc meets those after it in its cell, the cell to its right, and the three below. */
const pairSorted = (grid: Grid, discs: Discs, gap: number, visit: PairVisitor): void => {
  const { sorted, index, cell, starts, stride } = grid;
  let held = 0;
  for (let slot = 0; slot < sorted.count; slot++) {
    const i = index[slot];
    const below = cell[slot] + stride;
    held = gather(grid, discs, i, slot + 1, starts[cell[slot] + 2], gap, held);
    held = gather(grid, discs, i, starts[below - 1], starts[below + 2], gap, held);
    held = handOverIfFull(grid, held, visit);
  }
  visit(grid.pairs, held);
};

/** A large disc searches the cells that it covers, or every disc if those cells wrap round. */
const pairLarge = (grid: Grid, discs: Discs, i: number, gap: number, visit: PairVisitor): void => {
  const { sorted, starts, side, stride } = grid;
  const reach = discs.radius[i] + gap + grid.widest + 1;
  const column = Math.floor((discs.x[i] - reach) / side);
  const row = Math.floor((discs.y[i] - reach) / side);
  const span = Math.ceil((2 * reach) / side) + 1;
  if (span >= stride - 2) return visit(grid.pairs, gather(grid, discs, i, 0, sorted.count, gap, 0));
  let held = 0;
  for (let down = 0; down < span; down++) {
    const first = cellAt(grid, column, row + down);
    held = gather(grid, discs, i, starts[first], starts[first + span], gap, held);
  }
  visit(grid.pairs, held);
};

const pairFew = (
  grid: Grid,
  discs: Discs,
  count: number,
  gap: number,
  visit: PairVisitor,
): void => {
  const { waiting, sorted, index } = grid;
  sorted.count = count;
  let held = 0;
  for (let slot = 0; slot < count; slot++) {
    const i = waiting[slot];
    held = gather(grid, discs, i, 0, slot, gap, held);
    sorted.x[slot] = discs.x[i];
    sorted.y[slot] = discs.y[i];
    sorted.radius[slot] = discs.radius[i];
    index[slot] = i;
  }
  visit(grid.pairs, held);
};

/**
 * Visits, once each and in no set order, every pair of discs whose rims are at most `gap` apart,
 * give or take a millionth. The visitor must not search again.
 */
export const forNearPairs = (discs: Discs, gap: number, visit: PairVisitor): void => {
  if (discs.count > scratch.waiting.length) scratch = makeGrid(discs.count);
  const grid = scratch;
  let count = discs.count;
  for (let i = 0; i < count; i++) grid.waiting[i] = i;
  while (count > FEW) {
    count = sort(grid, discs, count, gap);
    pairSorted(grid, discs, gap, visit);
    for (let k = 0; k < count; k++) pairLarge(grid, discs, grid.waiting[k], gap, visit);
  }
  if (count > 1) pairFew(grid, discs, count, gap, visit);
};
