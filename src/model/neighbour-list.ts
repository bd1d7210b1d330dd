/**
 * Near pairs among discs that move a little at a time. A search with a margin is remembered, and
 * until some disc has drifted further than that margin allows, sifting it gives the same pairs as
 * a new search would. It checks this on every call, so callers cannot tell that it remembers.
 */
import {
  BATCH,
  forNearPairs,
  makeDiscs,
  SLACK,
  type Discs,
  type PairVisitor,
} from "./neighbours.js";

/** A search that finds more pairs a disc than this is not kept, so memory stays linear. */
const MOST_PAIRS_A_DISC = 16;

const makeMemory = (capacity: number) => ({
  /** Where the discs were. */
  past: makeDiscs(capacity),
  pairs: new Int32Array(2 * MOST_PAIRS_A_DISC * capacity),
  end: 0,
  /** The gap that was searched for, margin included. It is negative if nothing is remembered. */
  gap: -0.5,
});

let memory = makeMemory(32);
const sifted = new Int32Array(2 * BATCH + 2);

const stillServes = ({ count, x, y, radius }: Discs, gap: number): boolean => {
  const { past } = memory;
  const drift = (memory.gap - gap) / 2 - SLACK;
  if (count !== past.count || drift < 0) return false;
  for (let i = 0; i < count; i++) {
    const dx = x[i] - past.x[i];
    const dy = y[i] - past.y[i];
    if (dx * dx + dy * dy > drift * drift || radius[i] !== past.radius[i]) return false;
  }
  return true;
};

const sift = (
  discs: Discs,
  pairs: Int32Array,
  end: number,
  gap: number,
  visit: PairVisitor,
): void => {
  const { x, y, radius } = discs;
  for (let from = 0; from < end; from += 2 * BATCH) {
    const to = Math.min(end, from + 2 * BATCH);
    let kept = 0;
    for (let k = from; k < to; k += 2) {
      const a = (sifted[kept] = pairs[k]);
      const b = (sifted[kept + 1] = pairs[k + 1]);
      const dx = x[b] - x[a];
      const dy = y[b] - y[a];
      const limit = radius[a] + radius[b] + gap + SLACK;
      kept += +(dx * dx + dy * dy <= limit * limit) << 1;
    }
    visit(sifted, kept >> 1);
  }
};

const searchAfresh = (discs: Discs, gap: number, drift: number, visit: PairVisitor): void => {
  const { count } = discs;
  if (count > memory.past.x.length) memory = makeMemory(count);
  const { past, pairs } = memory;
  memory.gap = gap + 2 * drift;
  memory.end = 0;
  forNearPairs(discs, memory.gap, (found, length) => {
    if (memory.end + 2 * length <= pairs.length)
      pairs.set(found.subarray(0, 2 * length), memory.end);
    memory.end += 2 * length;
    sift(discs, found, 2 * length, gap, visit);
  });
  if (memory.end > pairs.length) memory.gap = -1;
  past.count = count;
  for (let i = 0; i < count; i++) {
    past.x[i] = discs.x[i];
    past.y[i] = discs.y[i];
    past.radius[i] = discs.radius[i];
  }
};

/** The same as `forNearPairs`, but quicker while no disc has moved more than about `drift`. */
export const forNearPairsOfMovers = (
  discs: Discs,
  gap: number,
  drift: number,
  visit: PairVisitor,
): void =>
  stillServes(discs, gap)
    ? sift(discs, memory.pairs, memory.end, gap, visit)
    : searchAfresh(discs, gap, drift, visit);
