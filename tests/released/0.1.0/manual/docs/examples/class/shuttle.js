// Slides onto the line through a free spot, and drives along it until it is on the square.
let tries = 0;

export function act({ seat, self, spots, constants }) {
  if (self.wasReset) tries++;
  const free = [...spots.keys()].filter((index) => !spots[index].taken);
  const spot = free[(seat + tries) % free.length];
  const { x, y, axis } = spots[spot];
  const ahead = (x - self.x) * Math.cos(axis) + (y - self.y) * Math.sin(axis);
  const left = (y - self.y) * Math.cos(axis) - (x - self.x) * Math.sin(axis);

  const isOnSquare = Math.hypot(ahead, left) < constants.squareSize / 2;
  if (isOnSquare && Math.abs(axis - self.heading) < constants.tolerance)
    return { type: "claim", spot };
  if (ahead * self.direction < -50) return { type: "changeDirection", direction: -self.direction };
  const angle = axis + self.direction * Math.atan(left / 20) - self.heading;
  const { turnLimit } = constants;
  return { type: "move", angle: Math.max(-turnLimit, Math.min(turnLimit, angle)) };
}
