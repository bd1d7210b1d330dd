/** The controller that the Code panel and `tickfold init` begin with. */
export const starter = `import type { Action, Observation } from "./tickfold";

let tries = 0; // A controller's own variables are its memory.

// Slides onto the line through a spot, and shuttles along it until the car is on the square.
// It ignores the other cars: that is yours to improve.
export function act({ seat, self, spots, constants }: Observation): Action {
  if (self.wasReset) tries++;
  while (spots[(seat + tries) % spots.length].taken) tries++;
  const spot = (seat + tries) % spots.length;
  const { x, y, axis } = spots[spot];
  const ahead = (x - self.x) * Math.cos(axis) + (y - self.y) * Math.sin(axis);
  const left = (y - self.y) * Math.cos(axis) - (x - self.x) * Math.sin(axis);

  const isOnSquare = Math.max(Math.abs(ahead), Math.abs(left)) < constants.squareSize / 2;
  if (isOnSquare && Math.abs(axis - self.heading) < constants.tolerance) return { type: "claim", spot };
  if (ahead * self.direction < -60) return { type: "changeDirection", direction: ahead > 0 ? 1 : -1 };

  const wanted = axis + self.direction * Math.atan(left / 20) - self.heading;
  const { turnLimit } = constants;
  return { type: "move", angle: Math.max(-turnLimit, Math.min(turnLimit, wanted)) };
}
`;
