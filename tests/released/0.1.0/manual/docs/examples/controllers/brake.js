// Falls straight down, and brakes when it is too fast for its height.
export function act(observation) {
  const { ship, height } = observation;

  // Far from the ground, a fast fall is fine. Near it, a slow one is needed.
  const safeSpeed = 8 + (height ?? 0) / 5;

  return {
    turn: 0, // -1 is left, 1 is right
    burn: ship.vy > safeSpeed, // y runs down
  };
}
