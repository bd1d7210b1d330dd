// Holds the right sensor at 30, and turns left on the spot when there is a wall ahead.
export function act({ readings: { left, right }, proximityRange, topSpeed, maxTurn }) {
  if (left >= 0 && left < 20) return { turn: -maxTurn, speed: 0 };
  const error = (right < 0 ? proximityRange : right) - 30;
  return { turn: Math.min(4, 0.3 * error), speed: error < -15 ? 1 : topSpeed };
}
