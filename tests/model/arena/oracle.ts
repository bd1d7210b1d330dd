/** The sensors as the manual words them: with angles, over every body and wall, and no cleverness. */
const rad = (degrees) => (degrees * Math.PI) / 180;
const wrapped = (angle) => Math.abs(Math.atan2(Math.sin(angle), Math.cos(angle)));

const others = (world, self) => world.entities.filter(({ id }) => id !== self.id);
const distance = (a, b) => Math.hypot(b.x - a.x, b.y - a.y);

const wallsAround = ({ settings: { width, height } }, { x, y }) => [
  { bearing: rad(0), distance: width - x },
  { bearing: rad(90), distance: height - y },
  { bearing: rad(180), distance: x },
  { bearing: rad(270), distance: y },
];

/** `grow` fattens every body and the range, to tell a case on a boundary from a wrong one. */
export const proximityByAngles = (world, self, side, grow = 0) => {
  const half = rad(world.settings.fieldOfView / 4);
  const axis = Math.atan2(self.hy, self.hx) + (side === "right" ? half : -half);
  const beyond = (bearing) => Math.max(0, wrapped(bearing - axis) - half);
  const toBodies = others(world, self).map((other) => {
    const g = beyond(Math.atan2(other.y - self.y, other.x - self.x));
    const [d, r] = [distance(self, other), other.radius + grow];
    if (g >= rad(90) || d * Math.sin(g) > r) return Infinity;
    return d * Math.cos(g) - Math.sqrt(r ** 2 - (d * Math.sin(g)) ** 2);
  });
  const toWalls = wallsAround(world, self).map(({ bearing, distance: p }) =>
    beyond(bearing) >= rad(90) ? Infinity : (p - grow) / Math.cos(beyond(bearing)),
  );
  const gap = Math.min(...toBodies, ...toWalls) - self.radius;
  return gap > world.settings.proximityRange + grow ? Infinity : Math.max(0, gap);
};

export const distressByScan = (world, self) =>
  Number(
    others(world, self).some(
      (other) =>
        other.type === "robot" &&
        other.frozen &&
        distance(self, other) <= world.settings.distressRange,
    ),
  );

/** Every type that could be the reading, given that two gaps may be equal but for rounding. */
export const typesByScan = (world, self) => {
  const things = [
    ...others(world, self).map((other) => [other.type, distance(self, other) - other.radius]),
    ...wallsAround(world, self).map((wall) => ["wall", wall.distance]),
    ["none", world.settings.typeRange + self.radius],
  ];
  const least = Math.min(...things.map(([, reach]) => reach));
  return things.filter(([, reach]) => reach - least < 1e-9).map(([type]) => type);
};
