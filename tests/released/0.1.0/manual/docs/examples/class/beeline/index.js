// Heads for the nearest free spot, aiming a little short of it so as to arrive straight.
import { distance, steerTowards } from "./steering.js";

export function act({ self, spots, constants }) {
  const [target] = spots
    .filter(({ taken }) => !taken)
    .sort((a, b) => distance(self, a) - distance(self, b));
  const gap = distance(self, target);
  if (gap < constants.squareSize / 2) return { type: "claim", spot: spots.indexOf(target) };
  const aim = {
    x: target.x - 0.7 * gap * Math.cos(target.axis),
    y: target.y - 0.7 * gap * Math.sin(target.axis),
  };
  return { type: "move", angle: steerTowards(self, aim, constants.turnLimit) };
}
