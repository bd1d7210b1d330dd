// Heads for the middle. It waits for a higher seat in its way, and backs off from a lower one.
// It has one fault.
export function act({ self, seat, cars, constants }) {
  const { width, height, step, turnLimit, carLength, carWidth } = constants;

  const covers = (car, { x, y }) => {
    const [dx, dy, cos, sin] = [x - car.x, y - car.y, Math.cos(car.heading), Math.sin(car.heading)];
    const [along, across] = [dx * cos + dy * sin, dy * cos - dx * sin];
    return Math.abs(along) <= carLength / 2 + 1 && Math.abs(across) <= carWidth / 2 + 1;
  };
  /** The first car that this one would meet within three steps, or -1. */
  const inTheWay = (angle, direction) => {
    const heading = self.heading + angle;
    const path = [1, 2, 3].map((steps) => ({
      x: self.x + direction * steps * step * Math.cos(heading),
      y: self.y + direction * steps * step * Math.sin(heading),
      heading,
    }));
    const meets = (car) => path.some((next) => covers(car, next) || covers(next, car));
    return cars.findIndex((car, at) => at !== seat && meets(car));
  };

  const bearing = Math.atan2(height / 2 - self.y, width / 2 - self.x) - self.heading;
  const angle = Math.sin(bearing) > 0 ? turnLimit : -turnLimit;
  const ahead = inTheWay(angle, 1);
  if (ahead > seat) return null;

  const direction = ahead < 0 ? 1 : -1;
  if (direction !== self.direction) return { type: "changeDirection", direction };
  return { type: "move", angle };
}
