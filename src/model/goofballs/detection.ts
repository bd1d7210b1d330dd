/**
 * What a SAGR detects. Round Goofballs show at any range, which a grid of near cells cannot search,
 * so goofballs go into a tree of boxes. A box is split only when a search first enters it: one SAGR
 * costs about a pass over the goofballs, and each further one about a descent.
 */
import { clamp, type Point } from "../maths.js";
import { extentOf, type Extent } from "./extent.js";
import type { LiveGoofball } from "./world.js";

/** How far, centre to centre, a SAGR can detect a Stealth Goofball. */
export const STEALTH_RANGE = 50;

/** A box with this many goofballs is scanned rather than split. */
const MOST_SCANNED = 12;

interface Region extends Extent {
  readonly goofballs: readonly LiveGoofball[];
  halves: readonly [Region, Region] | null;
}

/** The best so far. Distances are squared, and so are exact. */
interface Sighting {
  goofball: LiveGoofball | null;
  distance: number;
}

const regionOf = (goofballs: readonly LiveGoofball[]): Region => {
  const { low, high } = extentOf(goofballs);
  return { goofballs, low, high, halves: null };
};

const split = ({ goofballs, low, high }: Region): readonly [Region, Region] => {
  const isWide = high.x - low.x > high.y - low.y;
  const isLow = ({ x, y }: Point): boolean =>
    isWide ? 2 * x <= low.x + high.x : 2 * y <= low.y + high.y;
  return [regionOf(goofballs.filter(isLow)), regionOf(goofballs.filter((each) => !isLow(each)))];
};

const squaredDistanceTo = (from: Point, x: number, y: number): number =>
  (from.x - x) * (from.x - x) + (from.y - y) * (from.y - y);

const squaredDistanceToBox = (from: Point, { low, high }: Region): number =>
  squaredDistanceTo(from, clamp(from.x, low.x, high.x), clamp(from.y, low.y, high.y));

/** Improves on `best` with any goofball of the region that is within `range`, squared. */
const search = (region: Region, from: Point, range: number, best: Sighting): void => {
  if (squaredDistanceToBox(from, region) > Math.min(range, best.distance)) return;
  const { goofballs, low, high } = region;
  if (goofballs.length > MOST_SCANNED && (low.x < high.x || low.y < high.y)) {
    const [first, second] = (region.halves ??= split(region));
    const isFirstNearer = squaredDistanceToBox(from, first) <= squaredDistanceToBox(from, second);
    search(isFirstNearer ? first : second, from, range, best);
    search(isFirstNearer ? second : first, from, range, best);
    return;
  }
  for (const goofball of goofballs) {
    const distance = squaredDistanceTo(from, goofball.x, goofball.y);
    if (distance > range || distance > best.distance) continue;
    if (distance === best.distance && best.goofball && best.goofball.id < goofball.id) continue;
    best.goofball = goofball;
    best.distance = distance;
  }
};

/** Gives the nearest goofball that a SAGR detects from a point, the oldest on a tie. */
export const detector = (
  goofballs: readonly LiveGoofball[],
): ((from: Point) => LiveGoofball | null) => {
  const stealthy = regionOf(goofballs.filter((each) => each.stealthy));
  const round = regionOf(goofballs.filter((each) => !each.stealthy));
  return (from) => {
    const best: Sighting = { goofball: null, distance: Infinity };
    search(stealthy, from, STEALTH_RANGE * STEALTH_RANGE, best);
    search(round, from, Infinity, best);
    return best.goofball;
  };
};
