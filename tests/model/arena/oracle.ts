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

const pointOn = ({ x, y, toX, toY }, share) => ({
  x: x + share * (toX - x),
  y: y + share * (toY - y),
});

/** The share of a wall's length at which it is nearest to a point, found by narrowing in on it. */
const nearestShare = (wall, point) => {
  const slope = (share) => {
    const at = pointOn(wall, share);
    return (at.x - point.x) * (wall.toX - wall.x) + (at.y - point.y) * (wall.toY - wall.y);
  };
  return bisect(0, 1, (share) => slope(share) < 0);
};

/** The last value from `from` towards `to` for which a test holds, or `from` if there is none. */
const bisect = (from, to, holds) => {
  for (let step = 0; step < 60; step++)
    if (holds((from + to) / 2)) from = (from + to) / 2;
    else to = (from + to) / 2;
  return from;
};

export const distanceToWallByScan = (point, wall) =>
  distance(point, pointOn(wall, nearestShare(wall, point)));

/** A wall's nearest point in a half cone is its nearest of all, or where its bearing passes an edge's. */
const reachOfWall = (self, wall, axis, half, grow) => {
  const bearingAt = (share) => {
    const { x, y } = pointOn(wall, share);
    return Math.atan2(y - self.y, x - self.x);
  };
  const atEdges = [axis - half, axis + half].map((edge) => {
    const isClockwise = (share) => Math.sin(bearingAt(share) - edge) > 0;
    return bisect(0, 1, (share) => isClockwise(share) === isClockwise(0));
  });
  const inCone = [nearestShare(wall, self), ...atEdges].filter(
    (share) => wrapped(bearingAt(share) - axis) <= half + 1e-12,
  );
  return Math.min(...inCone.map((share) => distance(self, pointOn(wall, share)) - grow));
};

/** `grow` fattens every body, the range and the cone, to tell a case on a boundary from a wrong one. */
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
  const toOwnWalls = (world.settings.walls ?? []).map((wall) =>
    reachOfWall(self, wall, axis, half + grow / 100, grow),
  );
  const gap = Math.min(...toBodies, ...toWalls, ...toOwnWalls) - self.radius;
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
    ...(world.settings.walls ?? []).map((wall) => ["wall", distanceToWallByScan(self, wall)]),
    ["none", world.settings.typeRange + self.radius],
  ];
  const least = Math.min(...things.map(([, reach]) => reach));
  return things.filter(([, reach]) => reach - least < 1e-9).map(([type]) => type);
};
