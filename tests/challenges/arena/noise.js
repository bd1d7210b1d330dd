const SAMPLES = 150;
let total = 0;
let driven = 0;

// Stands and averages both sensors, and then drives the distance that it has worked out.
export function act({ tick, readings, topSpeed }) {
  if (tick < SAMPLES) {
    total += (readings.left + readings.right) / 2;
    return { turn: 0, speed: 0 };
  }
  const remaining = total / SAMPLES - 40 - driven;
  const speed = remaining < 0.01 ? 0 : Math.min(topSpeed, remaining);
  driven += speed;
  return { turn: 0, speed };
}
