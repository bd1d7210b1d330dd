export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

export function steerTowards(car, point, limit) {
  const off = Math.atan2(point.y - car.y, point.x - car.x) - car.heading;
  return Math.max(-limit, Math.min(limit, Math.atan2(Math.sin(off), Math.cos(off))));
}
