export function act({ readings, proximityRange, topSpeed }) {
  const [left, right] = [readings.left, readings.right].map((gap) =>
    gap < 0 ? proximityRange : gap,
  );
  return { turn: 0.2 * (right - left), speed: topSpeed };
}
