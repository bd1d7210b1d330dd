let tries = 0; // A controller's own variables are its memory.
let detourUntil = 0;

// Slides onto the line through a spot, and shuttles along it until it is on the square.
// It does not look at other cars. After a crash it just tries another spot, by another way.
export function act({ turn, seat, self, spots, constants }) {
  if (self.wasReset) detourUntil = turn + ((++tries * 37) % 100);
  if (turn < detourUntil) return { type: "move", angle: Math.sin(tries) / 60 };

  while (spots[(seat + tries) % spots.length].taken) tries++;
  const spot = (seat + tries) % spots.length;
  const { x, y, axis } = spots[spot];
  const ahead = (x - self.x) * Math.cos(axis) + (y - self.y) * Math.sin(axis);
  const left = (y - self.y) * Math.cos(axis) - (x - self.x) * Math.sin(axis);

  const { squareSize, tolerance, turnLimit } = constants;
  const isOnSquare = Math.hypot(ahead, left) < squareSize / 2;
  if (isOnSquare && Math.abs(axis - self.heading) < tolerance) return { type: "claim", spot };
  const direction = ahead > 0 ? 1 : -1;
  if (ahead * self.direction < -50) return { type: "changeDirection", direction };
  const angle = axis + self.direction * Math.atan(left / 20) - self.heading;
  return { type: "move", angle: Math.max(-turnLimit, Math.min(turnLimit, angle)) };
}
