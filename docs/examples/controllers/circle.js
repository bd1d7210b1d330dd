// Drives in a circle, and pays no attention to its sensors.
export function act({ topSpeed }) {
  return { turn: 1, speed: topSpeed };
}
