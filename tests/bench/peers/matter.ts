import Matter from "matter-js";
import { makeBrain, wallsOf } from "./brain.js";

const { Bodies, Body, Composite, Engine, Resolver } = Matter;

/**
 * A World on matter-js, tuned in its favour: its coarsest circles, the fewest solver iterations, no
 * spin, and neighbours read off the list that its broad phase has already sorted by x.
 */
export const onMatter = (world) => {
  const { entities, settings } = world;
  const brain = makeBrain(world);
  // At the default threshold, contacts as slow as these do not bounce.
  Resolver._restingThresh = 0.001;
  const engine = Engine.create({
    gravity: { x: 0, y: 0, scale: 0 },
    positionIterations: 2,
    velocityIterations: 1,
    constraintIterations: 0,
  });
  const slippery = { restitution: 1, friction: 0, frictionAir: 0, frictionStatic: 0 };
  const bodies = entities.map(({ id, x, y, radius, hx, hy, speed, frozen }) => {
    const options = { ...slippery, inertia: Infinity, isStatic: frozen, plugin: { id } };
    const body = Bodies.circle(x, y, radius, options, 10);
    if (!frozen) Body.setVelocity(body, { x: hx * speed, y: hy * speed });
    return body;
  });
  const walls = wallsOf(settings).map((box) =>
    Bodies.rectangle(...box, { isStatic: true, plugin: { id: -1 } }),
  );
  Composite.add(engine.world, [...bodies, ...walls]);
  Engine.update(engine, 1000 / 60);

  const count = bodies.length;
  const [ids, near] = [new Int32Array(count), new Int32Array(count)];
  const [xs, ys] = [new Float64Array(count), new Float64Array(count)];
  const range = settings.distressRange;
  // The list is sorted by bounds that are padded for velocity, so look a little further along it.
  const sweep = range + 8;

  const tick = () => {
    for (let id = 0; id < count; id++) brain.place(id, bodies[id].position, bodies[id].velocity);
    let rank = 0;
    for (const { plugin } of engine.detector.bodies)
      if (plugin.id >= 0) {
        xs[rank] = brain.xs[plugin.id];
        ys[rank] = brain.ys[plugin.id];
        ids[rank++] = plugin.id;
      }
    for (rank = 0; rank < count; rank++) {
      if (brain.frozen[ids[rank]]) continue;
      const x = xs[rank];
      const y = ys[rank];
      let found = 0;
      for (let k = rank + 1; k < count && xs[k] - x < sweep; k++)
        if (Math.abs(ys[k] - y) < range) near[found++] = ids[k];
      for (let k = rank - 1; k >= 0 && x - xs[k] < sweep; k--)
        if (Math.abs(ys[k] - y) < range) near[found++] = ids[k];
      const velocity = brain.think(ids[rank], near, found);
      if (velocity !== null) Body.setVelocity(bodies[ids[rank]], velocity);
    }
    Engine.update(engine, 1000 / 60);
  };
  return { engine, tick };
};
