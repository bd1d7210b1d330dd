let hasWall = false;

// Drives up to a wall, and then keeps it on the right.
export function act({ readings: { left, right }, proximityRange, topSpeed, maxTurn }) {
  hasWall ||= right >= 0 && right < 30;
  if (!hasWall) return { turn: 0, speed: topSpeed };
  if (left >= 0 && left < 20) return { turn: -maxTurn, speed: 0 };
  const error = (right < 0 ? proximityRange : right) - 30;
  return { turn: Math.min(4, 0.3 * error), speed: error < -15 ? 1 : topSpeed };
}
