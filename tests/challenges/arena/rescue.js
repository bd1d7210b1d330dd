let way = 0;
let ticksToTurn = 0;

// Keeps turning the way that it began to until it is clear, so that it gets out of corners.
// Each turn lasts a while, so that it does not only run along the walls.
function wander({ tick, readings, proximityRange, topSpeed, maxTurn }) {
  const [left, right] = [readings.left, readings.right].map((gap) =>
    gap < 0 ? proximityRange : gap,
  );
  const gap = Math.min(left, right);
  if (gap > 40 && ticksToTurn <= 0) way = 0;
  else if (way === 0) [way, ticksToTurn] = [left < right ? 1 : -1, 10 + (tick % 17)];
  ticksToTurn--;
  return { turn: way * maxTurn, speed: gap < 15 ? 0 : topSpeed };
}

export function act(observation) {
  const { left, right, distress } = observation.readings;
  if (distress === 0) return wander(observation);
  if (left >= 0 && right >= 0) return { turn: 0, speed: observation.topSpeed };
  return { turn: left >= 0 ? -observation.maxTurn : observation.maxTurn, speed: 0 };
}
