import { readingOf } from "../../../src/model/arena/geometry.js";
import { coneOf, discReach } from "../../../src/model/kernel/index.js";

/**
 * The sensing and steering that a physics engine lacks, over plain columns. It is simpler than the
 * arena's, in the peers' favour: no memory of turns, no touch, and no effects of contacts.
 */
export const makeBrain = ({ entities, settings }) => {
  const { width, height, robotSpeed, proximityRange, typeRange, distressRange } = settings;
  const column = (read) => Float64Array.from(entities, read);
  const [x, y, hx, hy] = ["x", "y", "hx", "hy"].map((key) => column((entity) => entity[key]));
  const [speed, frozen] = [column(() => robotSpeed), column((entity) => Number(entity.frozen))];
  const nearest = new Int32Array(entities.length);
  const cone = coneOf(settings.fieldOfView);
  const { radius } = entities[0];
  const reach = radius + proximityRange;
  const wanted = { x: 0, y: 0 };

  const wall = (ahead, aside, distance) => {
    if (distance > reach) return Infinity;
    if (discReach(cone, ahead, aside, 1, 0) < Infinity) return distance;
    return distance / Math.max(0, ahead, ahead * cone.edgeAhead + aside * cone.edgeAside);
  };
  const walls = (i, side) =>
    Math.min(
      wall(-hx[i], side * hy[i], x[i]),
      wall(hx[i], -side * hy[i], width - x[i]),
      wall(-hy[i], -side * hx[i], y[i]),
      wall(hy[i], side * hx[i], height - y[i]),
    );

  // Fields named x and y would share a hidden class with matter-js's vertices, and slow it down.
  return {
    xs: x,
    ys: y,
    frozen,
    place(i, position, velocity) {
      x[i] = position.x;
      y[i] = position.y;
      speed[i] = Math.sqrt(velocity.x * velocity.x + velocity.y * velocity.y);
      if (speed[i] < 1e-6) return;
      hx[i] = velocity.x / speed[i];
      hy[i] = velocity.y / speed[i];
    },

    /** The velocity that robot `i` wants among these neighbours, or null if it has it already. */
    think(i, neighbours, count) {
      let left = Infinity;
      let right = Infinity;
      let closest = typeRange + 2 * radius;
      let hears = 0;
      nearest[i] = -1;
      for (let k = 0; k < count; k++) {
        const j = neighbours[k];
        const dx = x[j] - x[i];
        const dy = y[j] - y[i];
        if (dx * dx + dy * dy > distressRange * distressRange) continue;
        const distance = Math.sqrt(dx * dx + dy * dy);
        hears += frozen[j];
        if (distance < closest) {
          closest = distance;
          nearest[i] = j;
        }
        const ahead = dx * hx[i] + dy * hy[i];
        if (ahead <= 0 || distance > reach + radius) continue;
        const aside = dy * hx[i] - dx * hy[i];
        left = Math.min(left, discReach(cone, ahead, -aside, distance, radius));
        right = Math.min(right, discReach(cone, ahead, aside, distance, radius));
      }
      if (Math.min(x[i], y[i], width - x[i], height - y[i]) <= reach) {
        left = Math.min(left, walls(i, -1));
        right = Math.min(right, walls(i, 1));
      }
      const gap = hears > 0 ? -1 : readingOf(Math.min(left, right), radius, proximityRange);
      if (gap < 0 && Math.abs(speed[i] - robotSpeed) < 1e-4) return null;
      const room = gap < 0 ? 1 : gap / proximityRange;
      const turn = (left <= right ? 0.3 : -0.3) * (1 - room);
      const scale = (robotSpeed * (0.3 + 0.7 * room)) / Math.sqrt(1 + turn * turn);
      wanted.x = (hx[i] - turn * hy[i]) * scale;
      wanted.y = (hy[i] + turn * hx[i]) * scale;
      return wanted;
    },
  };
};

/** Four slabs round the arena, as centre and size. */
export const wallsOf = ({ width, height }) => [
  [width / 2, -50, width + 200, 100],
  [width / 2, height + 50, width + 200, 100],
  [-50, height / 2, 100, height + 200],
  [width + 50, height / 2, 100, height + 200],
];
