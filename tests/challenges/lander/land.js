const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));

// The hills never reach this high.
const CRUISING_Y = 150;

// Crosses above the hills, comes straight down, and stands upright for the last few pixels.
export function act({ ship, pads }) {
  const [pad] = pads.toSorted((a, b) => b.right - b.left - (a.right - a.left));
  const aside = (pad.left + pad.right) / 2 - ship.x;
  const isOverPad = Math.abs(aside) < 25 && Math.abs(ship.vx) < 10;
  const drop = (isOverPad ? pad.y - 15 : CRUISING_Y) - ship.y;
  const fall = isOverPad ? 8 + drop / 8 : clamp(drop / 6, 10 + Math.max(0, drop) / 8);

  const isTouchingDown = isOverPad && drop < 12;
  const lean = isTouchingDown ? 0 : clamp(2 * (clamp(aside / 5, 25) - ship.vx), 30);
  return { turn: Math.sign(Math.round((90 + lean - ship.angle) / 10)), burn: ship.vy > fall };
}
