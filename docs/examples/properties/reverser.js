// Heads for the middle, and backs off from any car in its way. It has one fault.
export function act({ self, seat, cars, constants }) {
  const { width, height, step, turnLimit, carLength, carWidth } = constants;

  const covers = (car, { x, y }) => {
    const [dx, dy, cos, sin] = [x - car.x, y - car.y, Math.cos(car.heading), Math.sin(car.heading)];
    const [along, across] = [dx * cos + dy * sin, dy * cos - dx * sin];
    return Math.abs(along) <= carLength / 2 + 1 && Math.abs(across) <= carWidth / 2 + 1;
  };
  const isClear = (angle, steps) => {
    const heading = self.heading + angle;
    const x = self.x + steps * step * Math.cos(heading);
    const y = self.y + steps * step * Math.sin(heading);
    const next = { x, y, heading };
    return cars.every((car, at) => at === seat || !(covers(car, next) || covers(next, car)));
  };

  const bearing = Math.atan2(height / 2 - self.y, width / 2 - self.x) - self.heading;
  const angle = Math.sin(bearing) > 0 ? turnLimit : -turnLimit;
  const direction = [1, 2, 3].every((steps) => isClear(angle, steps)) ? 1 : -1;
  if (direction !== self.direction) return { type: "changeDirection", direction };
  return { type: "move", angle };
}
