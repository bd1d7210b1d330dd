/**
 * A tree of circles round circles, for searches from one body outwards. A search skips each branch
 * that cannot hold what it wants, so its cost follows what it finds and not its range.
 */
import { hypot, type Point } from "../maths.js";
import { isRealDisc, type Disc } from "./discs.js";

/** A circle round some discs. It has either two halves, or the indexes of the discs themselves. */
export interface Branch extends Disc {
  readonly halves: readonly [Branch, Branch] | null;
  readonly indexes: readonly number[];
}

const MOST_IN_A_LEAF = 6;
/** A branch is this much wider than its discs, so that rounding never hides one. */
const MARGIN = 1e-3;

const branchOf = (discs: readonly Disc[], indexes: readonly number[]): Branch => {
  let [left, right, top, bottom, widest] = [Infinity, -Infinity, Infinity, -Infinity, 0];
  for (const index of indexes) {
    const { x, y, radius } = discs[index];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
    if (radius > widest) widest = radius;
  }
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  const radius = hypot(right - left, bottom - top) / 2 + widest + MARGIN;
  if (indexes.length > MOST_IN_A_LEAF) {
    const isWide = right - left > bottom - top;
    const low: number[] = [];
    const high: number[] = [];
    for (const index of indexes)
      ((isWide ? discs[index].x < x : discs[index].y < y) ? low : high).push(index);
    if (low.length > 0 && high.length > 0)
      return { x, y, radius, halves: [branchOf(discs, low), branchOf(discs, high)], indexes: [] };
  }
  return { x, y, radius, halves: null, indexes };
};

export const treeOf = <D extends Disc>(
  discs: readonly D[],
  isIncluded: (disc: D) => boolean = () => true,
): Branch => {
  const indexes: number[] = [];
  discs.forEach((disc, index) => {
    if (isRealDisc(disc.x, disc.y, disc.radius) && isIncluded(disc)) indexes.push(index);
  });
  return branchOf(discs, indexes);
};

const squaredDistance = (a: Point, b: Point): number =>
  (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);

/** Visits every leaf that is worth opening, as are all above it, the half nearer to `from` first. */
export const searchTree = (
  branch: Branch,
  from: Point,
  isWorthOpening: (branch: Branch) => boolean,
  visit: (leaf: readonly number[]) => void,
): void => {
  if (!isWorthOpening(branch)) return;
  const { halves } = branch;
  if (halves === null) return visit(branch.indexes);
  const nearer = +(squaredDistance(from, halves[1]) < squaredDistance(from, halves[0]));
  searchTree(halves[nearer], from, isWorthOpening, visit);
  searchTree(halves[1 - nearer], from, isWorthOpening, visit);
};

/** The indexes of all the discs in a branch, leaf by leaf. */
export const indexesIn = (branch: Branch, found: number[] = []): number[] => {
  for (const index of branch.indexes) found.push(index);
  for (const half of branch.halves ?? []) indexesIn(half, found);
  return found;
};

/** Building a tree costs about as much as looking at every disc this many times. */
const SCANS_FOR_A_TREE = 32;

/**
 * A function that lists, in their order, the discs whose rims are at most `gap` from that of
 * `self`. It looks at every disc for its first few answers, and then builds a tree.
 */
export const finderOf = <D extends Disc>(
  discs: readonly D[],
): ((self: Disc, gap: number) => D[]) => {
  let scans = 0;
  let tree: Branch | null = null;
  return (self, gap) => {
    const isNear = (other: Disc): boolean =>
      hypot(other.x - self.x, other.y - self.y) - (self.radius + other.radius) <= gap;
    if (scans++ < SCANS_FOR_A_TREE)
      return discs.filter((other) => isNear(other) && isRealDisc(other.x, other.y, other.radius));
    const found: number[] = [];
    searchTree((tree ??= treeOf(discs)), self, isNear, (leaf) => {
      for (const index of leaf) if (isNear(discs[index])) found.push(index);
    });
    return found.sort((a, b) => a - b).map((index) => discs[index]);
  };
};
