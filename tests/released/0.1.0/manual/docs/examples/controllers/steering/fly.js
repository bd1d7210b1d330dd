/** The action that brings the ship's velocity nearer to (vx, vy). An angle of 90 is upright. */
export function fly(ship, vx, vy) {
  const lean = Math.max(-3, Math.min(3, Math.round((vx - ship.vx) / 2)));
  return { turn: Math.sign(90 + 10 * lean - ship.angle), burn: ship.vy > vy };
}
