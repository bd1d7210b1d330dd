import { fly } from "./fly.js";

const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));
const middle = (pad) => (pad.left + pad.right) / 2;

// Crosses to the widest pad without losing height, then comes down on it.
export function act({ ship, pads }) {
  const [pad] = pads.toSorted((a, b) => b.right - b.left - (a.right - a.left));
  const offset = middle(pad) - ship.x;
  const vx = clamp(offset / 6, 20);
  const vy = Math.abs(offset) > 12 ? 0 : 5 + (pad.y - ship.y) / 8;
  return fly(ship, vx, vy);
}
