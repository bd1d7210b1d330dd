/**
 * Measures bodies whose ranges take in too many others to go pair by pair. Each measurement wants
 * only the nearest thing, so a body searches a tree for what could beat the best that it has.
 */
import { hypot } from "../maths.js";
import { discReach } from "./cone.js";
import { STRIDE } from "./discs.js";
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
import { searchTree, treeOf, type Branch } from "./tree.js";

const findNearest = (sheet: Sheet, bodies: readonly Body[], tree: Branch, id: number): void => {
  const { numbers, nearest, cone, proximityRange } = sheet;
  const self = bodies[id];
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
    return (
      discReach(cone, ahead, -aside, distance, radius) < numbers[at + LEFT_REACH] ||
      discReach(cone, ahead, aside, distance, radius) < numbers[at + RIGHT_REACH]
    );
  };
  searchTree(tree, self, mayHoldNearer, (other) => {
    if (other === id) return;
    const { x, y, radius } = bodies[other];
    const gap = hypot(x - self.x, y - self.y) - (self.radius + radius);
    keepNearest(numbers, nearest, id, other, gap, bodies.length);
    keepReaches(numbers, cone, id, other);
  });
};

const findCaller = (sheet: Sheet, bodies: readonly Body[], callers: Branch, id: number): void => {
  const { flags, distressRange } = sheet;
  const self = bodies[id];
  const mayHoldFirstCaller = ({ x, y, radius }: Branch): boolean =>
    !(flags[id] & HEARS) && hypot(x - self.x, y - self.y) - radius <= distressRange;
  searchTree(callers, self, mayHoldFirstCaller, (other) => {
    const { x, y } = bodies[other];
    if (other !== id && hypot(x - self.x, y - self.y) <= distressRange) flags[id] |= HEARS;
  });
};

export const measureFar = <B extends Body>(
  sheet: Sheet,
  bodies: readonly B[],
  isCalling: (body: B) => boolean,
): void => {
  const [everyone, callers] = [treeOf(bodies), treeOf(bodies, isCalling)];
  for (let id = 0; id < bodies.length; id++) {
    findNearest(sheet, bodies, everyone, id);
    findCaller(sheet, bodies, callers, id);
  }
};
