/**
 * Measures bodies whose ranges take in too many others to go pair by pair. Each measurement wants
 * only the nearest thing, so a body searches a tree for what could beat the best that it has.
 */
import { hypot } from "../maths.js";
import { discReach } from "./cone.js";
import { isRealDisc, RADIUS, STRIDE, X, Y } from "./discs.js";
import {
  HEARS,
  keepNearest,
  keepReaches,
  LEFT_REACH,
  NEAREST_GAP,
  RIGHT_REACH,
  type Body,
  type Sheet,
} from "./sheet.js";
import { indexesIn, searchTree, treeOf, type Branch } from "./tree.js";

const distanceBetween = (numbers: Float64Array, a: number, b: number): number =>
  hypot(
    numbers[STRIDE * b + X] - numbers[STRIDE * a + X],
    numbers[STRIDE * b + Y] - numbers[STRIDE * a + Y],
  );

const findNearest = (sheet: Sheet, tree: Branch, self: Body, id: number): void => {
  const { count, numbers, nearest, cone, proximityRange } = sheet;
  const at = STRIDE * id;
  const mayHoldNearer = ({ x, y, radius }: Branch): boolean => {
    const dx = x - self.x;
    const dy = y - self.y;
    const distance = hypot(dx, dy);
    const gap = distance - (self.radius + radius);
    if (gap <= 0 || gap <= numbers[at + NEAREST_GAP]) return true;
    if (gap > proximityRange) return false;
    const ahead = dx * self.hx + dy * self.hy;
    const aside = dy * self.hx - dx * self.hy;
    const left = numbers[at + LEFT_REACH];
    const right = numbers[at + RIGHT_REACH];
    return (
      (distance - radius < left && discReach(cone, ahead, -aside, distance, radius) < left) ||
      (distance - radius < right && discReach(cone, ahead, aside, distance, radius) < right)
    );
  };
  searchTree(tree, self, mayHoldNearer, (leaf) => {
    for (const other of leaf) {
      if (other === id) continue;
      const radii = self.radius + numbers[STRIDE * other + RADIUS];
      keepNearest(numbers, nearest, id, other, distanceBetween(numbers, id, other) - radii, count);
      keepReaches(numbers, cone, id, other);
    }
  });
};

const findCaller = (sheet: Sheet, callers: Branch, self: Body, id: number): void => {
  const { numbers, flags, distressRange } = sheet;
  const mayHoldFirstCaller = ({ x, y, radius }: Branch): boolean =>
    !(flags[id] & HEARS) && hypot(x - self.x, y - self.y) - radius <= distressRange;
  searchTree(callers, self, mayHoldFirstCaller, (leaf) => {
    for (const other of leaf)
      if (other !== id && distanceBetween(numbers, id, other) <= distressRange) flags[id] |= HEARS;
  });
};

/** Finds what is nearest to each body, and what each half of its cone first meets. */
export const measureFar = (sheet: Sheet, bodies: readonly Body[]): void => {
  const everyone = treeOf(bodies);
  // Neighbours take their turns together, so the branches that they open are in the cache.
  for (const id of indexesIn(everyone)) findNearest(sheet, everyone, bodies[id], id);
};

/** Finds whether each body hears a call. */
export const measureFarCalls = <B extends Body>(
  sheet: Sheet,
  bodies: readonly B[],
  isCalling: (body: B) => boolean,
): void => {
  const callers = treeOf(bodies, isCalling);
  bodies.forEach((self, id) => {
    if (isRealDisc(self.x, self.y, self.radius)) findCaller(sheet, callers, self, id);
  });
};
