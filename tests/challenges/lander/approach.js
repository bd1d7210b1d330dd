const clamp = (value, limit) => Math.max(-limit, Math.min(limit, value));

// Leans toward the sideways speed that it lacks, and falls more slowly the nearer the ground is.
export function act({ ship, pads, height }) {
  const [pad] = pads.toSorted((a, b) => b.right - b.left - (a.right - a.left));
  const aside = (pad.left + pad.right) / 2 - ship.x;
  const lean = height < 10 ? 0 : clamp(2 * (clamp(aside / 4, 30) - ship.vx), 30);
  const turn = Math.sign(Math.round((90 + lean - ship.angle) / 10));
  return { turn, burn: ship.vy > 8 + height / 8 - Math.abs(aside) / 10 };
}
