/**
 * The list of near pairs that is kept between ticks. It is searched for with a margin, and holds
 * every near pair until some disc has drifted further than that margin allows. That is checked
 * against the discs themselves on every call, so it does not matter which World they come from.
 */
import { RADIUS, STRIDE, X, Y, type Discs } from "./discs.js";
import { searchGrid, SLACK } from "./grid.js";

/** With more pairs a disc than this, it is quicker for each disc to search a tree. */
const MOST_PAIRS_A_DISC = 64;

export interface PairList {
  /** How many discs there were at the search, and the x, y and radius of each. */
  count: number;
  readonly past: Float64Array;
  /** Indexes, two by two, up to `end`. */
  pairs: Int32Array;
  end: number;
  /** The gap that was searched for, margin included. It is negative if the list is not complete. */
  gap: number;
}

export const makePairList = (capacity: number): PairList => ({
  count: 0,
  past: new Float64Array(3 * capacity),
  pairs: new Int32Array(16 * capacity),
  end: 0,
  gap: -0.5,
});

/** Each test asks that something is so, and therefore fails for a NaN on either side. */
const isStillComplete = (list: PairList, { count, numbers }: Discs, gap: number): boolean => {
  const { past } = list;
  const drift = (list.gap - gap) / 2 - SLACK;
  if (!(count === list.count && drift >= 0)) return false;
  for (let i = 0; i < count; i++) {
    const dx = numbers[STRIDE * i + X] - past[3 * i + X];
    const dy = numbers[STRIDE * i + Y] - past[3 * i + Y];
    if (!(
      dx * dx + dy * dy < drift * drift && numbers[STRIDE * i + RADIUS] === past[3 * i + RADIUS]
    ))
      return false;
  }
  return true;
};

const append = (list: PairList, found: Int32Array, length: number): void => {
  const { end } = list;
  if (end + length > list.pairs.length) {
    const longer = new Int32Array(2 * (end + length));
    longer.set(list.pairs);
    list.pairs = longer;
  }
  const { pairs } = list;
  for (let k = 0; k < length; k++) pairs[end + k] = found[k];
  list.end += length;
};

const searchAgain = (list: PairList, discs: Discs, gap: number, mostPairs: number): boolean => {
  const { past } = list;
  list.count = discs.count;
  for (let i = 0; i < discs.count; i++) {
    past[3 * i + X] = discs.numbers[STRIDE * i + X];
    past[3 * i + Y] = discs.numbers[STRIDE * i + Y];
    past[3 * i + RADIUS] = discs.numbers[STRIDE * i + RADIUS];
  }
  list.end = 0;
  const isComplete = searchGrid(discs, gap, (found, count) => {
    append(list, found, 2 * count);
    return list.end <= 2 * mostPairs;
  });
  list.gap = isComplete ? gap : -1;
  return isComplete;
};

/**
 * Makes the list hold every pair whose rims are at most `gap` apart, and perhaps others. It is
 * quick while no disc has moved more than about `drift`. It returns false if there are too many
 * such pairs, and the last search has no margin so that this too depends on the discs alone.
 */
export const listPairsIfFew = (
  list: PairList,
  discs: Discs,
  gap: number,
  drift: number,
): boolean => {
  const mostPairs = MOST_PAIRS_A_DISC * discs.count;
  return (
    isStillComplete(list, discs, gap) ||
    searchAgain(list, discs, gap + 2 * drift, mostPairs) ||
    searchAgain(list, discs, gap, mostPairs)
  );
};

/** Makes the list hold every pair whose rims are at most `gap` apart, however many there are. */
export const listPairs = (list: PairList, discs: Discs, gap: number): void => {
  searchAgain(list, discs, gap, Infinity);
  // A list that may be too long must not stand in for a later `listPairsIfFew`.
  list.gap = -1;
};

/**
 * Copies into `near` those of the listed pairs, from `from` on, whose rims are now at most `gap`
 * apart. It looks at as many as `near` could hold, and returns where the copies end.
 */
export const siftPairs = (
  { pairs, end }: PairList,
  from: number,
  { numbers }: Discs,
  gap: number,
  near: Int32Array,
): number => {
  const to = Math.min(end, from + near.length);
  let kept = 0;
  for (let k = from; k < to; k += 2) {
    const a = STRIDE * (near[kept] = pairs[k]);
    const b = STRIDE * (near[kept + 1] = pairs[k + 1]);
    const dx = numbers[b + X] - numbers[a + X];
    const dy = numbers[b + Y] - numbers[a + Y];
    const limit = numbers[a + RADIUS] + numbers[b + RADIUS] + gap + SLACK;
    kept += +(dx * dx + dy * dy <= limit * limit) << 1;
  }
  return kept;
};
